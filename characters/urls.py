from django.urls import include, path

from .kin import views as ties
from .views import acting, builder, desk, exchange, home, members, party, play, review, rules, sheet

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
    path("log/", play.party_log, name="log"),
    path("log/night/", play.night, name="night"),
    path("log/entry/", play.entry, name="entry"),
    path("play/<slug:key>/", play.act_for_party, name="act-for-party"),
    path("pdf/", exchange.party_pdf, name="party-pdf"),
    path("import/", exchange.take_in, name="import"),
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
    path("play/", play.play, name="play"),
    path("play/<slug:key>/", play.act, name="act"),
    path("share/", exchange.share, name="share"),
    path("pdf/", exchange.pdf, name="pdf"),
    path("file/", exchange.character_file, name="character-file"),
    path("portrait/", exchange.portrait, name="portrait"),
    path("review/claim/", exchange.claim, name="claim"),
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
    path("shared/<slug:code>/", exchange.shared, name="shared"),
    path("shared/<slug:code>/portrait/", exchange.shared_portrait, name="shared-portrait"),
    path("character.schema.json", exchange.schema, name="schema"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("characters/<uuid:character_id>/", include(character)),
]
