"""A campaign of two players and a GM, in which any act may follow any other."""

import re
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from random import Random
from uuid import uuid4

from django.db.models import Q

from campaigns.models import Campaign, Unplayable
from campaigns.rules import writes as proposals
from characters.building import attempts
from characters.building.generating import finish_at_random
from characters.building.writes import answer_step
from characters.core import dice as server_dice
from characters.core.ledger import Ledger
from characters.core.roster import Roster
from characters.core.sheets import rebuild
from characters.desk.npcs.writes import make_npcs
from characters.desk.rules import writes as rules
from characters.desk.rules.impact import impact
from characters.desk.tools import writes as tools
from characters.desk.tools.pages import Tools
from characters.desk.writes import set_place
from characters.encounters import writes as encounters
from characters.exchange.exporting import file_content
from characters.exchange.importing import arrival_of, take_in
from characters.kin import writes as kin
from characters.kin.ties import PartyTies
from characters.models import Encounter, State, Status
from characters.play import nights
from characters.play import writes as play
from characters.play.calls import rolls_of
from characters.play.holders import holder_of, loaded, outlook_of
from characters.play.log import readable
from characters.play.running import ActionForm, Done, Run
from characters.play.turns import Order
from characters.play.undoing import plan_undo
from characters.review import writes as review
from characters.review.claims import judge_claim
from characters.review.moving import Moving
from common.refusals import Refused
from rulesets.engine.actions.actors import Kind
from rulesets.engine.fights import FOES
from rulesets.engine.house.exceptions import EXCEPTIONS
from rulesets.engine.inputs import GrantKind
from rulesets.engine.outlooks.comparing import changes_between
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.questions import MISSING
from rulesets.engine.sheet import Audience
from rulesets.engine.taps import Tap
from rulesets.files import open_file
from rulesets.gamefiles import Faulty, read_game
from rulesets.games import GAMES
from tests.access.database import rolled_back
from tests.factories import CampaignFactory, adopt, approve, build
from tests.fights import set_condition
from tests.games import VIGIL

from . import checks, seeing
from .answering import answers_to, changed_setting, edited_game, edited_table, random_answer

TRANSFERS = (
    "give",
    "bequeath",
    "outfit",
    "take-thing",
    "take-money",
    "split-money",
    "hand-out",
    "place-thing",
    "use-thing",
    "leave",
    "companion-dies",
)
MOST_CHARACTERS = 7
CHARACTER_PAGES = ("character", "sheet-poll", "character-log", "review", "tools", "build", "share", "dice-log")
CAMPAIGN_PAGES = ("party", "log", "screen", "desk", "activity", "move-all", "family", "year", "chronicle")


ACTS = []


def act(method):
    ACTS.append(method)
    return method


def _may_owe(character):
    """Only an import, or being sent back to new dice or rules, can leave an approved sheet in debt."""
    return character.claims or character.events.filter(act__in=["reroll", "return"]).exists()


def _without_ids(sheet):
    """A new clock or companion has another in its preview."""
    return [replace(line, key=re.sub("[0-9a-f]{12}", "", line.key)) for line in sheet.lines]


class WholeCampaign:
    def __init__(self, game, gm, players, tally, seed):
        self.gm = gm
        self.players = players
        self.tally = tally
        own = {"rules": read_game(VIGIL).rulebook} if game == "vigil" else {"game": game}
        self.campaign = CampaignFactory(owner=gm.user, players=[person.user for person in players], **own)
        self.rng = Random(seed)
        server_dice.chance().seed(seed)
        Campaign.objects.filter(pk=self.campaign.pk).update(approve_advancement=self.rng.random() < 0.3)
        for person in self.players:
            approve(build(self.campaign, person.user, seed=self.rng.random()))

    def play(self, acts):
        """A refusal is a fair answer to any act. One that has never gone through is tried the more often."""
        for _ in range(acts):
            (method,) = self.rng.choices(ACTS, [1 if self.tally[each.__name__] else 4 for each in ACTS])
            self.take(method)

    def take(self, method):
        self.campaign = Campaign.objects.get(pk=self.campaign.pk)
        pulse = self.campaign.pulse
        with suppress(Refused, Unplayable):
            method(self)
        # Every write moves the pulse.
        if Campaign.objects.filter(pk=self.campaign.pk, pulse__gt=pulse).exists():
            self.tally[method.__name__] += 1
            self.stays_true()
            self.pages_open_and_keep_secrets()

    def untaken(self):
        """The acts that this game has, and that have yet to go through."""
        lacks = {
            "make_or_end_a_tie": not self.campaign.game.kinship,
            "edit_the_game": not self.campaign.rules.definition,
        }
        return [method for method in ACTS if not (self.tally[method.__name__] or lacks.get(method.__name__))]

    def holder(self, subject):
        return holder_of(self.campaign, (subject or self.campaign).pk)

    def record(self, character):
        return Ledger(self.campaign.characters.get(pk=character.pk)).record

    def told_since(self, character, last):
        return " ".join(
            character.events.filter(Q(told=character.owner) | Q(tells_gms=True), pk__gt=last).values_list(
                "detail", flat=True
            )
        )

    def member(self, user):
        return self.campaign.members.get(user=user)

    def one_of(self, candidates):
        candidates = list(candidates)
        if not candidates:
            raise Refused("There is nothing to do that to.")
        return self.rng.choice(candidates)

    def character(self, *states):
        return self.one_of(self.campaign.characters.filter(state__in=states))

    def sheet(self, character):
        return self.campaign.characters.get(pk=character.pk).sheet_for(Audience.GM)

    # Building and review

    @act
    def begin_a_character(self):
        if self.campaign.characters.count() >= MOST_CHARACTERS and self.tally["begin_a_character"]:
            return
        user = self.one_of(self.players).user
        finish_at_random(attempts.begin(self.campaign, user, uuid4()), user)

    @act
    def change_an_answer(self):
        character = self.character(State.DRAFT, State.RETURNED)
        stage = self.one_of(Ledger(character).replay().stages.values())
        question = self.one_of(asked.question for asked in stage.asked if not asked.given)
        answer = random_answer(question, self.rng)
        if answer is not MISSING:
            answer_step(character, character.owner or self.gm.user, stage.step.key, {question.key: answer})

    @act
    def finish_submit_and_approve(self):
        character = self.character(State.DRAFT, State.RETURNED, State.SUBMITTED)
        if character.editable:
            finish_at_random(character, self.gm.user)
            attempts.submit(character, character.owner or self.gm.user, uuid4())
        character.refresh_from_db()
        if self.rng.random() < 0.8:
            shown = self.sheet(character)
            review.approve(character, self.gm.user, character.snapshot_id)
            assert self.sheet(character) == shown
            self.tally["approved"] += 1

    @act
    def send_back_or_grant_a_reroll(self):
        character = self.character(State.SUBMITTED, State.APPROVED)
        if self.rng.random() < 0.7:
            before, last = self.record(character), self.campaign.feed.latest("pk").pk
            shown = Moving.of(Ledger(character)).effect
            review.send_back(character, self.gm.user, character.snapshot_id, "Again, please.", uuid4())
            # Where the preview shows a debt, the open steps ask for the answer behind it again.
            self.check_shown_and_told(character, before, None if shown.faults else shown, last)
        else:
            key = self.one_of(Ledger(character).rolls).key
            review.grant_reroll(character, self.gm.user, [key], "Cocked die.", uuid4())

    @act
    def adjust_or_withdraw(self):
        character = self.character(*State)
        if self.rng.random() < 0.4:
            grant = self.one_of(character.grants.filter(kind__in=EXCEPTIONS))
            tools.withdraw_exception(character, self.gm.user, grant.pk)
            return
        key, label = self.one_of(Tools(character).adjustable)
        data = {"label": label, "amount": self.rng.choice([-2, -1, 1, 2, 50]), "reason": "So be it"}
        tools.make_exception(character, self.gm.user, GrantKind.ADJUSTMENT, key, data, uuid4())

    @act
    def make_or_end_a_tie(self):
        if not self.campaign.game.kinship:
            return
        party = PartyTies(Roster(self.campaign))
        first = self.one_of(party.rolled)
        second = self.one_of(other for other in party.rolled if other != first and party.bonds(first, other))
        tie = party.between(first, second)
        if tie:
            kin.end(first, tie.pk, self.gm.user, as_gm=True)
        else:
            face = self.one_of(party.bonds(first, second)).face
            kin.propose(first, second.pk, face, self.gm.user, uuid4(), as_gm=True)
        self.tally["ties"] += 1

    @act
    def make_or_show_an_npc(self):
        characters = self.campaign.characters
        npc = characters.filter(hidden=True).first()
        if not npc:
            if characters.count() < MOST_CHARACTERS or not any(each.npc for each in characters.all()):
                make_npcs(self.campaign, self.gm.user, {}, 1, uuid4())
            return
        if npc.in_play and not npc.fate:
            play.perform(self.member(self.gm.user), npc.pk, "gain", {"item": "Key", "why": checks.GMS_SECRET}, uuid4())
        set_place(npc, self.gm.user, "show")

    # House rules

    @act
    def change_the_rules(self):
        if self.rng.random() < 0.5:
            self.change_rules(settings=changed_setting(self.campaign, self.rng))
        else:
            self.change_rules(tables=[edited_table(self.campaign, self.rng)])

    @act
    def edit_the_game(self):
        if self.campaign.rules.definition:
            with suppress(Faulty):
                self.change_rules(definition=edited_game(self.campaign, self.rng))

    def change_rules(self, **change):
        proposal = proposals.propose(self.campaign, self.gm.user, "A change.", **change)
        new_rules = proposal.applied_to(self.campaign.rules)
        characters = list(self.campaign.characters.exclude(state=State.ABANDONED))
        previews = [impact(character, new_rules, Audience.GM) for character in characters]
        records = [self.record(character) for character in characters]
        last = self.campaign.feed.latest("pk").pk
        adopt(self.campaign, proposal)
        for preview, before in zip(previews, records, strict=True):
            character = preview.character
            if character.handed_in:
                assert seeing.differing(look(before), look(self.record(character))) == {}
            elif character.ever_complete:
                self.check_shown_and_told(character, before, preview.effect, last)

    def check_shown_and_told(self, character, before, shown, last):
        differences = seeing.differing_once_finished(before, self.record(character))
        if shown is not None:
            seeing.check_all_are_named(differences, str(shown))
        if character.owner:
            seeing.check_all_are_named(differences, self.told_since(character, last))

    @act
    def move_a_sheet(self):
        if self.rng.random() < 0.3:
            make_npcs(self.campaign, self.gm.user, {}, 1, uuid4())
            self.change_the_rules()
        previews = [Moving.of(Ledger(character)) for character in rules.under_earlier_rules(self.campaign)]
        preview = self.one_of([each for each in previews if each.fits] or previews)
        character = preview.character
        before, last = self.record(character), self.campaign.feed.latest("pk").pk
        rules.move(character, self.gm.user, str(self.campaign.current.number), [preview.digest])
        differences = seeing.differing(look(before), look(self.record(character)))
        seeing.check_all_are_named(differences, str(preview.effect))
        if character.owner:
            seeing.check_all_are_named(differences, self.told_since(character, last))
        self.tally["moved"] += 1

    # Play

    @act
    def play_a_scene(self):
        character = self.character(State.APPROVED)
        for _ in range(6):
            self.take_an_action(self.campaign.characters.get(pk=character.pk) if self.rng.random() < 0.85 else None)
        self.undo_one()

    @act
    def make_each_kind_of_roll(self):
        character = self.one_of(self.campaign.characters.filter(state=State.APPROVED, fate="").exclude(owner=None))
        member = self.member(character.owner)
        kinds = {key.partition(".")[0]: key for key in rolls_of(character)}
        taps = [character.game.play.rolls.tap(key) for key in kinds.values()] or [Tap("throw", {"dice": "d6"})]
        for tap in taps[:4]:
            result = play.perform(member, character.pk, tap.action, tap.answers, uuid4())
            if isinstance(result, Done):
                assert readable(member).filter(action=result.entries[0].action).exclude(rolls=[]), "It is hidden."

    @act
    def die_and_pass_on_belongings(self):
        character = self.character(State.APPROVED)
        gm = self.member(self.gm.user)
        self.perform(gm, character, "leave")
        self.perform(gm, self.campaign.characters.get(pk=character.pk), "bequeath")

    @act
    def pack_and_share_things(self):
        character = self.one_of(self.campaign.characters.filter(state=State.APPROVED, fate=""))
        gm = self.member(self.gm.user)
        for name in ("Sack", "Chest"):
            play.perform(gm, character.pk, "make-thing", {"name": name, "room": 9}, uuid4())
        if self.campaign.game.play.money:
            play.perform(gm, self.campaign.pk, "money", {"way": "gain", "coin1": 101}, uuid4())
        self.perform(gm, character, self.rng.choice(["add-companion", "make-companion"]))
        for key in self.rng.choices([*4 * ["place-thing"], "give", "give", "take-thing", "split-money"], k=8):
            with suppress(Refused):
                self.perform(gm, character, key)
        transfers = self.campaign.entries.filter(status=Status.DONE, key__in=TRANSFERS, part=0)
        self.undo(gm, self.one_of(transfers.order_by("-id")[:6]))

    @act
    def play_a_companion(self):
        owner = self.one_of(self.campaign.characters.filter(state=State.APPROVED, fate=""))
        like = self.one_of(owner.rules.tables[FOES]).key
        play.perform(self.member(self.gm.user), owner.pk, "add-companion", {"like": like}, uuid4())
        companion = self.one_of(loaded(self.campaign, self.campaign.holders.filter(kind=Kind.COMPANION)))
        member = self.member(companion.owner.owner or self.gm.user)
        for _ in range(4):
            self.perform(member, companion, self.one_of(Run(member, self.holder(companion)).open_actions))
        self.undo_one()

    def take_an_action(self, character):
        by_its_player = character and character.owner and self.rng.random() < 0.6
        member = self.member(character.owner if by_its_player else self.gm.user)
        keys = [key for key in Run(member, self.holder(character)).open_actions if key not in ("leave", "reveal-thing")]
        about_things = [key for key in keys if key in ("gain", "lose", "money", "buy", "award", "roll", *TRANSFERS)]
        self.perform(member, character, self.one_of(keys + 2 * about_things))

    def perform(self, member, character, key):
        action = self.one_of(filter(None, [Run(member, self.holder(character)).open_actions.get(key)]))
        answers = answers_to(member, self.holder(character), action, self.rng)
        preview = Run(member, self.holder(character), ActionForm(answers, sent_by="program"))
        previewed = preview.attempt(action)
        is_a_transfer = key in TRANSFERS or answers.get("way") == "give"
        held = checks.holdings(self.campaign) if is_a_transfer else None

        result = play.perform(member, preview.holder.pk, key, answers, uuid4())

        if isinstance(previewed, Done):
            assert isinstance(result, Done)
            for holder, (_, after) in {} if preview.waits(action) else preview.changed.items():
                assert _without_ids(outlook_of(self.holder(holder)).sheet) == _without_ids(after.sheet)
        if is_a_transfer:
            assert checks.holdings(self.campaign) == held
        self.tally["performed" if isinstance(result, Done) else "refused"] += 1
        if not isinstance(result, Done):
            return
        for entry in result.entries:
            if entry.character:
                checks.check_stored_equals_fresh(self.campaign.characters.get(pk=entry.holder_id))

    @act
    def decide_a_request(self):
        if not self.campaign.entries.filter(status=Status.WAITING).exists():
            character = self.one_of(self.campaign.characters.filter(state=State.APPROVED).exclude(owner=None))
            if not character.fate:
                self.perform(self.member(self.gm.user), character, "leave")
            self.perform(self.member(character.owner), character, "return")
        entry = self.one_of(self.campaign.entries.filter(status=Status.WAITING))
        play.decide(self.member(self.gm.user), entry.action, approve=self.rng.random() < 0.8)

    @act
    def undo_an_entry(self):
        self.undo_one()

    def undo_one(self):
        standing = self.campaign.entries.filter(status=Status.DONE, undoable=True, part=0)
        # Few entries have others resting on them, so those are preferred.
        gm = self.member(self.gm.user)
        drawn = [self.one_of(standing) for _ in range(4)]
        entry = max(drawn, key=lambda entry: plan_undo(gm, entry.action).takes_others_along)
        self.undo(self.member(entry.by if self.rng.random() < 0.3 else self.gm.user), entry)

    def undo(self, member, entry):
        plan = plan_undo(member, entry.action)
        if plan.obstacle:
            return
        for later in [each for each in plan.entries if each.part == 0 and each.action != entry.action][:4]:
            assert not self.could_have_been_made(later, plan), f"“{later}” need not have gone."
        before = {holder: self.sheet(holder) for holder, _ in plan.touched if holder.character}
        # An imported entry was sent by no form, and its other half is in another campaign.
        are_transfers = all(each.key in TRANSFERS and each.sent for each in plan.entries)
        # A draft's steps are run again, and may buy at a new price.
        has_a_draft = any(holder.character and holder.character.editable for holder, _ in plan.touched)
        held = checks.holdings(self.campaign) if are_transfers and not has_a_draft else None
        try:
            play.undo(member, entry.action, plan.digest)
        except Refused as refusal:
            if "being played" in str(refusal):
                return
            raise AssertionError("What was offered was refused.") from refusal
        assert held is None or checks.holdings(self.campaign) == held
        for holder, changes in plan.touched if member.is_gm else []:
            if holder.character:
                of_lines = [change for change in changes if change.label != "To settle"]
                assert changes_between(before[holder], self.sheet(holder), Audience.GM) == of_lines
        self.tally["undone with others" if plan.takes_others_along else "undone"] += 1

    def could_have_been_made(self, later, plan):
        """Whether the same answers give the same entry, at its place in the log, without what is undone before it."""
        # Another thing of the same name may do as well, but it is not the one that was taken up.
        rests_on_something = any(
            each.do == "need" or (each.do == "alter" and each.value.get("place")) for each in later.operations
        )
        if later.rolls or rests_on_something or plan.trimmed or not (later.key and later.character):
            return False
        with rolled_back(), suppress(Refused):
            gone = Q(pk__gte=later.pk) | Q(pk__in=[entry.pk for entry in plan.entries])
            self.campaign.entries.filter(gone).update(status=Status.UNDONE)
            self.campaign.holders.filter(kind=Kind.PARTY).update(facts="")
            for character in self.campaign.characters.filter(ever_complete=True):
                rebuild(character)
            result = play.perform(self.member(later.by), later.holder_id, later.key, later.answers, uuid4())
            told = [entry.text for entry in plan.entries if entry.action == later.action and entry.text]
            return isinstance(result, Done) and [entry.text for entry in result.entries if entry.text] == told
        return False

    @act
    def spend_an_award_and_more_then_undo_it(self):
        character = self.character(State.APPROVED)
        gm = self.member(self.gm.user)
        money = character.game.play.money
        if not money:
            self.perform(gm, character, "gain")
            self.perform(gm, character, "lose")
            return
        coin = f"coin{min(money.coins.values())}"
        own = self.sheet(character).values[money.key] // min(money.coins.values())
        moves = [("gain", 500), ("spend", min(own + 400, 999_999)), ("spend", 1), ("spend", 2)]
        award, *_ = [play.perform(gm, character.pk, "money", {"way": way, coin: size}, uuid4()) for way, size in moves]
        self.undo(gm, award.entries[0])

    @act
    def open_or_correct_a_night(self):
        present = [str(character.pk) for character in nights.attendees(self.campaign) if self.rng.random() < 0.7]
        write = self.rng.choice([nights.open_night, nights.mark_present])
        write(self.member(self.gm.user), present, uuid4())

    # Encounters

    @act
    def fight_a_round(self):
        order = Order.under_way(self.campaign) or self.begin_an_encounter()
        for _ in range(6):
            self.take_a_turn(Order(self.campaign, Encounter.objects.get(pk=order.encounter.pk)))
            checks.check_encounter(self.campaign)
        self.undo_one()

    def begin_an_encounter(self):
        party = [each.pk for each in encounters.could_fight(self.campaign) if not each.owner.hidden]
        foes = checks.foes_with_a_secret(self.campaign, self.rng)
        encounters.prepare(self.member(self.gm.user), uuid4(), party, foes, checks.GMS_SECRET, begin_now=True)
        return Order.under_way(self.campaign)

    def take_a_turn(self, order):
        gm = self.member(self.gm.user)
        fighter = order.current or self.one_of(order.fighters)
        if fighter.character:
            self.fight_as(fighter.character, order)
        else:
            self.fight_as_foe(fighter.combatant.holder)
        encounters.end_turn(gm, order.encounter.pk, order.encounter.moment)

    def fight_as(self, character, order):
        member = self.member(character.owner or self.gm.user)
        attack = self.campaign.game.play.fight.attack
        foes = [fighter for fighter in order.fighters if not fighter.owner]
        with suppress(Refused):
            for urgent in character.urgent:
                self.perform(member, character, urgent["key"])
            if attack:
                tap = attack(str(self.one_of(foes).id))
                play.perform(member, character.pk, tap.action, tap.answers, uuid4())
            else:
                self.perform(member, character, "track")

    def fight_as_foe(self, foe):
        gm = self.member(self.gm.user)
        actions = Run(gm, foe).open_actions
        # Befriending would show a player its stat line, which has the marked word.
        action = self.one_of(action for key, action in actions.items() if key not in ("throw", "befriend"))
        answers = answers_to(gm, foe, action, self.rng)
        result = play.perform(gm, foe.pk, action.key, answers, uuid4())
        self.tally["foes’ actions" if isinstance(result, Done) else "refused"] += 1

    @act
    def change_the_encounter(self):
        order = self.one_of(filter(None, [Order.under_way(self.campaign)]))
        gm = self.member(self.gm.user)
        encounter = order.encounter
        combatant = self.one_of(order.fighters).combatant
        changes = [
            lambda: encounters.move(gm, encounter.pk, combatant.pk, self.rng.randrange(6)),
            lambda: encounters.remove(gm, encounter.pk, combatant.pk),
            lambda: set_condition(gm, combatant.holder_id, "Prone", rounds=self.rng.randint(1, 2)),
            lambda: encounters.add(gm, encounter.pk, uuid4(), foes=checks.foes_with_a_secret(self.campaign, self.rng)),
            lambda: encounters.step_back(gm, encounter.pk, encounter.moment),
            lambda: encounters.roll_order(gm, encounter.pk, uuid4()),
            lambda: encounters.end(gm, encounter.pk),
        ]
        self.rng.choice(changes)()
        self.tally["encounters changed"] += 1

    # Files

    @act
    def export_and_import(self):
        character = self.character(State.APPROVED)
        content = file_content(character, Audience.GM)
        assert open_file(content, GAMES).character.sheet.values == self.sheet(character).values
        checks.check_no_secret_in_a_players_file(character)
        own = open_file(file_content(character, Audience.OWNER), GAMES).character.sheet
        assert own.values == character.sheet_for(Audience.OWNER).values
        self.tally["exported"] += 1
        if self.campaign.characters.count() >= MOST_CHARACTERS and self.tally["export_and_import"]:
            return
        imported = take_in(self.member(self.gm.user), arrival_of(BytesIO(content), character.game), uuid4())
        for place in range(len(imported.claims)):
            judge_claim(imported, self.gm.user, place, accept=True)

    def stays_true(self):
        campaign = Campaign.objects.get(pk=self.campaign.pk)
        for character in campaign.characters.exclude(state=State.ABANDONED):
            checks.check_stored_equals_fresh(character)
            checks.check_bounds(character)
            checks.check_containers(Ledger(character).look().facts)
            checks.check_whole(character)
            assert character.state != State.APPROVED or not character.debts or _may_owe(character)
        checks.check_foes_and_party(campaign)
        checks.check_encounter(campaign)
        checks.check_tree(campaign)
        checks.check_no_secret_reaches(self.member(self.rng.choice(self.players).user))

    def pages_open_and_keep_secrets(self):
        person = self.rng.choice([self.gm, *self.players])
        character = self.rng.choice(list(self.campaign.characters.all()))
        pages = [("home",), *((name, character) for name in CHARACTER_PAGES)]
        pages += [(name, self.campaign) for name in CAMPAIGN_PAGES]
        name, *about = self.rng.choice(pages)
        page = person.open(name, *about)
        assert page.status in (200, 404)
        if person is not self.gm:
            assert checks.GMS_SECRET not in page.html
            if about == [character] and character.owner != person.user:
                assert checks.OWNERS_SECRET not in page.html
