from django.urls import include, path

from .views import acting, builder, desk, home, members, party, review, rules, sheet, ties

campaign = [
    path("", party.party, name="party"),
    path("poll/", party.poll, name="party-poll"),
    path("reveal/", party.reveal_all, name="reveal-all"),
    path("ties/", ties.suggest, name="suggest-ties"),
    path("desk/", desk.desk, name="desk"),
    path("npcs/", desk.npcs, name="npcs"),
    path("activity/", desk.activity, name="activity"),
    path("members/", members.members, name="members"),
    path("rules/preview/<uuid:proposal_id>/", rules.preview, name="preview-rules"),
    path("rules/move/", rules.move_all, name="move-all"),
    path("begin/", sheet.begin, name="begin"),
]

character = [
    path("", sheet.character, name="character"),
    path("dice/", sheet.dice_log, name="dice-log"),
    path("comment/", sheet.comment, name="comment"),
    path("withdraw/", sheet.withdraw, name="withdraw"),
    path("start-over/", sheet.start_over, name="start-over"),
    path("steps/", builder.build, name="build"),
    path("steps/<slug:key>/", builder.step, name="step"),
    path("ties/", ties.ties, name="ties"),
    path("finish/", builder.finish, name="finish"),
    path("tools/", acting.tools, name="tools"),
    path("place/", acting.place, name="place"),
    path("submit/", builder.submit, name="submit"),
    path("review/", review.review, name="review"),
    path("review/verdict/", review.verdict, name="verdict"),
    path("review/reroll/", review.reroll, name="reroll"),
    path("review/reopen/", review.reopen, name="reopen"),
    path("review/reveal/", review.reveal, name="reveal"),
    path("review/rule/", review.rule, name="rule"),
    path("review/move/", review.move, name="move"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("accounts/close/", members.close_account, name="close-account"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("characters/<uuid:character_id>/", include(character)),
]
