"""The routes of every feature."""

from django.urls import URLPattern, URLResolver, include, path

from .building import views as building
from .desk import views as desk
from .desk.guests import views as guests
from .desk.members import views as members
from .desk.npcs import views as npcs
from .desk.rules import views as rules
from .desk.tools import views as tools
from .encounters import views as encounters
from .exchange import pdf_views as pdfs
from .exchange import views as exchange
from .family import chronicle_views, year_views
from .family import views as tree
from .home import views as home
from .journal import picture_views
from .journal import views as journal
from .journal.folders import views as folders
from .kin import views as kin
from .live import drawers
from .live import views as live
from .party import family
from .party import views as party
from .play import views as play
from .review import views as review
from .sheet import views as sheet

pages = [
    path("", journal.journal, name="journal"),
    path("search/", journal.search, name="search"),
    path("suggest/", journal.suggest, name="suggest-pages"),
    path("named/", journal.named, name="page-named"),
    path("nights/<int:number>/", journal.night, name="night-page"),
    path("new/", journal.new, name="new-page"),
    path("shown/", journal.shown, name="shown"),
    path("files/", folders.files, name="journal-files"),
    path("files/<int:number>/", folders.download_part, name="journal-download"),
    path("files/<uuid:upload_id>/", folders.upload, name="journal-upload"),
    path("pictures/<uuid:picture_id>/", picture_views.picture, name="picture"),
    path("<uuid:page_id>/", journal.page, name="page"),
    path("<uuid:page_id>/edit/", journal.edit, name="edit-page"),
    path("<uuid:page_id>/history/", journal.history, name="page-history"),
    path("<uuid:page_id>/change/", journal.change, name="change-page"),
    path("<uuid:page_id>/pictures/", picture_views.page_pictures, name="page-pictures"),
    path("<uuid:page_id>/show/", picture_views.show, name="show-page"),
    path("<uuid:page_id>/show/<uuid:picture_id>/", picture_views.show, name="show-picture"),
]

people = [
    path("", tree.family, name="family"),
    path("whole/", tree.whole_tree, name="whole-tree"),
    path("pdf/", tree.poster, name="tree-pdf"),
    path("gedcom/", tree.gedcom, name="gedcom"),
    path("bonds/<uuid:bond_id>/", tree.bond, name="bond"),
    path("<uuid:page_id>/", tree.person, name="person"),
    path("<uuid:page_id>/edit/", tree.edit_person, name="edit-person"),
    path("<uuid:page_id>/add/<slug:role>/", tree.add, name="add-relative"),
]

campaign: list[URLPattern | URLResolver] = [
    path("tree/", include(people)),
    path("year/", year_views.year, name="year"),
    path("year/undo/", year_views.undo_year, name="undo-year"),
    path("chronicle/", chronicle_views.chronicle, name="chronicle"),
    path("chronicle/pdf/", chronicle_views.chronicle_pdf, name="chronicle-pdf"),
    path("journal/", include(pages)),
    path("", party.party, name="party"),
    path("poll/", party.poll, name="party-poll"),
    path("begin/", building.begin, name="begin"),
    path("ties/", kin.suggest, name="suggest-ties"),
    path("log/", play.party_log, name="log"),
    path("log/night/", play.night, name="night"),
    path("log/line/", play.line, name="line"),
    path("log/entry/", play.entry, name="entry"),
    path("log/undo/<uuid:action>/", play.undo, name="undo"),
    path("play/<slug:key>/", play.act_for_party, name="act-for-party"),
    path("play/<uuid:holder_id>/<slug:key>/", play.act_for_other, name="act-for-other"),
    path("screen/", live.screen, name="screen"),
    path("screen/call/", live.call, name="call"),
    path("screen/<uuid:holder_id>/", drawers.combatant, name="table-row"),
    path("hoard/<uuid:holder_id>/<str:thing_id>/", drawers.hoard_thing, name="hoard-thing"),
    path("lists/<uuid:holder_id>/<str:key>/", drawers.unfolded_list, name="list"),
    path("lists/<uuid:holder_id>/<str:key>/<str:entry_id>/", drawers.list_entry, name="list-entry"),
    path("change/<uuid:holder_id>/<str:key>/", drawers.change, name="change"),
    path("tap/", live.tap, name="tap"),
    path("take-back/", live.take_back, name="take-back"),
    path("dice/", live.kept_dice, name="kept-dice"),
    path("turn/<uuid:encounter_id>/", encounters.turn, name="turn"),
    path("encounters/new/", encounters.new_encounter, name="new-encounter"),
    path("encounters/foes/", encounters.preview_foes, name="preview-foes"),
    path("encounters/<uuid:encounter_id>/", encounters.encounter, name="encounter"),
    path("encounters/<uuid:encounter_id>/run/", encounters.run, name="run-encounter"),
    path("encounters/<uuid:encounter_id>/<uuid:combatant_id>/", encounters.combatant, name="combatant"),
    path("pdf/", pdfs.party_pdf, name="party-pdf"),
    path("pdf/summary/", pdfs.summary_pdf, name="summary-pdf"),
    path("pdf/blank/", pdfs.blank_pdf, name="blank-pdf"),
    path("family/", family.download_chart, name="family-chart"),
    path("import/", exchange.import_file, name="import"),
    path("reveal/", review.reveal_all, name="reveal-all"),
    path("desk/", desk.desk, name="desk"),
    path("activity/", desk.activity, name="activity"),
    path("npcs/", npcs.npcs, name="npcs"),
    path("guests/", guests.guests, name="guests"),
    path("guests/take/", guests.take, name="take-ready-made"),
    path("guests/pdf/", guests.sheets, name="ready-made-pdf"),
    path("members/", members.members, name="members"),
    path("rules/preview/<uuid:proposal_id>/", rules.preview, name="preview-rules"),
    path("rules/move/", rules.move_all, name="move-all"),
]

character = [
    path("", sheet.character, name="character"),
    path("dice/", sheet.dice_log, name="dice-log"),
    path("comment/", sheet.comment, name="comment"),
    path("steps/", building.build, name="build"),
    path("steps/<slug:key>/", building.step, name="step"),
    path("copy/", building.copy, name="copy"),
    path("finish/", building.finish, name="finish"),
    path("submit/", building.submit, name="submit"),
    path("withdraw/", building.withdraw, name="withdraw"),
    path("start-over/", building.start_over, name="start-over"),
    path("ties/", kin.ties, name="ties"),
    path("page/", journal.of_a_character, name="character-page"),
    path("family/", tree.of_a_character, name="character-family"),
    path("heirs/", tree.heirs_of, name="heirs"),
    path("year/<slug:key>/", year_views.task, name="year-task"),
    path("log/", play.character_log, name="character-log"),
    path("why/", sheet.why, name="why"),
    path("pin/", live.pin, name="pin"),
    path("things/<str:thing_id>/", drawers.thing, name="thing"),
    path("poll/", live.poll_sheet, name="sheet-poll"),
    path("play/<slug:key>/", play.act, name="act"),
    path("share/", exchange.share, name="share"),
    path("pdf/", pdfs.pdf, name="pdf"),
    path("file/", exchange.character_file, name="character-file"),
    path("portrait/", exchange.portrait, name="portrait"),
    path("review/", review.review, name="review"),
    path("review/verdict/", review.verdict, name="verdict"),
    path("review/reroll/", review.reroll, name="reroll"),
    path("review/reopen/", review.reopen, name="reopen"),
    path("review/reveal/", review.reveal, name="reveal"),
    path("review/rule/", review.rule, name="rule"),
    path("review/claim/", review.claim, name="claim"),
    path("review/move/", rules.move, name="move"),
    path("tools/", tools.tools, name="tools"),
    path("place/", desk.place, name="place"),
    path("seat/", desk.ask_for_seat, name="ask-for-seat"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("news/read/", home.read_news, name="read-news"),
    path("accounts/close/", members.close_account, name="close-account"),
    path("guest/<slug:code>/", guests.guest, name="guest"),
    path("guest/move/<slug:code>/", guests.move, name="move-guest"),
    path("shared/<slug:code>/", exchange.shared, name="shared"),
    path("shared/<slug:code>/why/", exchange.shared_why, name="shared-why"),
    path("shared/<slug:code>/portrait/", exchange.shared_portrait, name="shared-portrait"),
    path("api/v1/", include("characters.api.urls", namespace="api")),
    path("character.schema.json", exchange.schema, name="schema"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("characters/<uuid:character_id>/", include(character)),
]
