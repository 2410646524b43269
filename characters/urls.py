from django.urls import include, path

from .views import builder, home, party, review, sheet, ties

campaign = [
    path("", party.party, name="party"),
    path("poll/", party.poll, name="party-poll"),
    path("reveal/", party.reveal_all, name="reveal-all"),
    path("ties/", ties.suggest, name="suggest-ties"),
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
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("characters/<uuid:character_id>/", include(character)),
]
