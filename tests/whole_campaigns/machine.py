"""A campaign of two players and a GM, in which any act may follow any other."""

from contextlib import suppress
from io import BytesIO
from random import Random
from uuid import uuid4

from campaigns.models import Campaign, Unplayable
from campaigns.rules import writes as proposals
from characters.building import attempts
from characters.building.generating import finish_at_random
from characters.building.writes import answer_step
from characters.core import dice as server_dice
from characters.core.ledger import Ledger
from characters.core.roster import Roster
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
from characters.play.performance import ActionForm, Performance
from characters.play.turns import Order
from characters.play.undoing import Undoing
from characters.review import writes as review
from characters.review.claims import judge_claim
from characters.review.moving import Moving
from kinroll.web.refusals import Refused
from rulesets.engine.comparing import changes_between
from rulesets.engine.gm_exceptions import EXCEPTIONS
from rulesets.engine.inputs import GrantKind
from rulesets.engine.questions import MISSING
from rulesets.engine.sheet import Audience
from rulesets.files import open_file
from rulesets.games import GAMES
from tests.factories import CampaignFactory, adopt, approve, build

from . import checks
from .answering import answers_to, changed_setting, edited_table, random_answer

TRANSFERS = ("give", "bequeath", "outfit")
MOST_CHARACTERS = 7
CHARACTER_PAGES = ("character", "sheet-poll", "character-log", "review", "tools", "build", "share", "dice-log")
CAMPAIGN_PAGES = ("party", "log", "screen", "desk", "activity", "move-all")


ACTS = []


def act(method):
    ACTS.append(method)
    return method


def _may_owe(character):
    """Only an import, or being sent back to new dice or rules, can leave an approved sheet in debt."""
    return character.claims or character.events.filter(act__in=["reroll", "return"]).exists()


class WholeCampaign:
    def __init__(self, game, gm, players, tally, seed):
        self.gm = gm
        self.players = players
        self.tally = tally
        self.campaign = CampaignFactory(game=game, owner=gm.user, players=[person.user for person in players])
        self.rng = Random(seed)
        server_dice.chance().seed(seed)
        Campaign.objects.filter(pk=self.campaign.pk).update(approve_advancement=self.rng.random() < 0.3)
        for person in self.players:
            approve(build(self.campaign, person.user, seed=self.rng.random()))

    def play(self, acts):
        """A refusal is a fair answer to any act."""
        for method in self.rng.choices(ACTS, k=acts):
            self.campaign = Campaign.objects.get(pk=self.campaign.pk)
            with suppress(Refused, Unplayable):
                method(self)
            # Every write moves the pulse.
            if Campaign.objects.filter(pk=self.campaign.pk, pulse__gt=self.campaign.pulse).exists():
                self.stays_true()
                self.pages_open_and_keep_secrets()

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
        if self.campaign.characters.count() >= MOST_CHARACTERS:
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
            review.send_back(character, self.gm.user, character.snapshot_id, "Again, please.", uuid4())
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
        if self.campaign.characters.count() >= MOST_CHARACTERS:
            return
        npc = self.campaign.characters.filter(hidden=True).first()
        if not npc:
            make_npcs(self.campaign, self.gm.user, {}, 1, uuid4())
            return
        play.perform(self.member(self.gm.user), npc, "gain", {"item": "Key", "why": checks.GMS_SECRET}, uuid4())
        set_place(npc, self.gm.user, "show")

    # House rules

    @act
    def change_the_rules(self):
        if self.rng.random() < 0.5:
            change = {"settings": changed_setting(self.campaign, self.rng)}
        else:
            change = {"tables": [edited_table(self.campaign, self.rng)]}
        proposal = proposals.propose(self.campaign, self.gm.user, "A change.", **change)
        new_rules = proposal.applied_to(self.campaign.rules)
        characters = list(self.campaign.characters.exclude(state=State.ABANDONED))
        previews = [impact(character, new_rules, Audience.GM) for character in characters]
        adopt(self.campaign, proposal)
        for preview in previews:
            character = preview.character
            changes = changes_between(character.sheet_for(Audience.GM), self.sheet(character), Audience.GM)
            if character.handed_in:
                assert changes == []
            elif not (preview.effect.faults or preview.effect.remarks):
                assert changes == preview.effect.changes

    @act
    def move_a_sheet(self):
        character = self.one_of(rules.under_earlier_rules(self.campaign))
        preview = Moving.of(Ledger(character))
        before = self.sheet(character)
        rules.move(character, self.gm.user, str(self.campaign.current.number), [preview.digest])
        assert changes_between(before, self.sheet(character), Audience.GM) == preview.effect.changes
        self.tally["moved"] += 1

    # Play

    @act
    def play_a_scene(self):
        character = self.character(State.APPROVED)
        for _ in range(6):
            self.take_an_action(self.campaign.characters.get(pk=character.pk) if self.rng.random() < 0.85 else None)
        self.undo_one()

    @act
    def die_and_pass_on_belongings(self):
        character = self.character(State.APPROVED)
        gm = self.member(self.gm.user)
        self.perform(gm, character, "leave")
        self.perform(gm, self.campaign.characters.get(pk=character.pk), "bequeath")

    def take_an_action(self, character):
        by_its_player = character and character.owner and self.rng.random() < 0.6
        member = self.member(character.owner if by_its_player else self.gm.user)
        keys = [key for key in Performance(member, self.campaign, character).open_actions if key != "leave"]
        about_things = [key for key in keys if key in ("gain", "lose", "give", "money", "buy", "award")]
        self.perform(member, character, self.one_of(keys + 2 * about_things))

    def perform(self, member, character, key):
        action = self.one_of(filter(None, [Performance(member, self.campaign, character).open_actions.get(key)]))
        answers = answers_to(member, character, action, self.rng)
        preview = Performance(member, self.campaign, character, ActionForm(answers))
        preview.run(action)
        is_a_transfer = key in TRANSFERS or answers.get("way") == "give"
        held = checks.holdings(self.campaign) if is_a_transfer else None

        unfinished = play.perform(member, character, key, answers, uuid4())

        if not (preview.problems or preview.form.errors):
            assert not unfinished
            for actor, after in {} if preview.waits(action) else preview.after.items():
                assert self.sheet(preview.before[actor].character) == after.outlook.sheet
        if is_a_transfer:
            assert checks.holdings(self.campaign) == held
        self.tally["refused" if unfinished else "performed"] += 1
        for actor in preview.before.values():
            checks.check_stored_equals_fresh(self.campaign.characters.get(pk=actor.character.pk))

    @act
    def decide_a_request(self):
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
        entry = max(drawn, key=lambda entry: Undoing(gm, entry.action).takes_others_along)
        member = self.member(entry.by if self.rng.random() < 0.3 else self.gm.user)
        preview = Undoing(member, entry.action)
        if preview.obstacle:
            return
        touched = [row for row in preview.touched if row.character]
        before = {row.character: self.sheet(row.character) for row in touched}
        try:
            play.undo(member, entry.action, preview.digest)
        except Refused as refusal:
            raise AssertionError("What was offered was refused.") from refusal
        for row in touched if member.is_gm else []:
            assert changes_between(before[row.character], self.sheet(row.character), Audience.GM) == row.changes
        self.tally["undone with others" if preview.takes_others_along else "undone"] += 1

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
        party = [character.pk for character in nights.attendees(self.campaign)]
        foes = checks.foes_with_a_secret(self.campaign, self.rng)
        encounters.prepare(self.member(self.gm.user), uuid4(), party, foes, checks.GMS_SECRET, begin_now=True)
        return Order.under_way(self.campaign)

    def take_a_turn(self, order):
        gm = self.member(self.gm.user)
        fighter = order.current or self.one_of(order.fighters)
        if fighter.character:
            self.fight_as(fighter.character, order)
        else:
            self.fight_as_foe(fighter.combatant)
        encounters.end_turn(gm, order.encounter.pk, order.encounter.moment)

    def fight_as(self, character, order):
        member = self.member(character.owner or self.gm.user)
        attack = self.campaign.game.play.fight.attack
        foes = [fighter for fighter in order.fighters if not fighter.character]
        with suppress(Refused):
            for urgent in character.urgent:
                self.perform(member, character, urgent["key"])
            if attack:
                tap = attack(self.one_of(foes).id)
                play.perform(member, character, tap.action, tap.answers, uuid4())
            else:
                self.perform(member, character, "track")

    def fight_as_foe(self, foe):
        gm = self.member(self.gm.user)
        actions = Performance(gm, self.campaign, None, foe=foe).open_actions
        action = self.one_of(action for key, action in actions.items() if key != "throw")
        answers = answers_to(gm, None, action, self.rng, foe)
        unfinished = play.perform_for_foe(gm, foe.pk, action.key, answers, uuid4())
        self.tally["refused" if unfinished else "foes’ actions"] += 1

    @act
    def change_the_encounter(self):
        order = self.one_of(filter(None, [Order.under_way(self.campaign)]))
        gm = self.member(self.gm.user)
        encounter = order.encounter
        combatant = self.one_of(order.fighters).combatant
        changes = [
            lambda: encounters.move(gm, encounter.pk, combatant.pk, self.rng.randrange(6)),
            lambda: encounters.remove(gm, encounter.pk, combatant.pk),
            lambda: encounters.set_condition(gm, encounter.pk, combatant.pk, "Prone", self.rng.randint(1, 2), uuid4()),
            lambda: encounters.add(gm, encounter.pk, uuid4(), foes=checks.foes_with_a_secret(self.campaign, self.rng)),
            lambda: encounters.step_back(gm, encounter.pk, encounter.moment),
            lambda: encounters.roll_order(gm, encounter.pk),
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
        self.tally["exported"] += 1
        if self.campaign.characters.count() >= MOST_CHARACTERS:
            return
        imported = take_in(self.member(self.gm.user), arrival_of(BytesIO(content), character.game), uuid4())
        for place in range(len(imported.claims)):
            judge_claim(imported, self.gm.user, place, accept=True)

    def stays_true(self):
        campaign = Campaign.objects.get(pk=self.campaign.pk)
        for character in campaign.characters.exclude(state=State.ABANDONED):
            checks.check_stored_equals_fresh(character)
            checks.check_bounds(character)
            checks.check_whole(character)
            assert character.state != State.APPROVED or not character.debts or _may_owe(character)
        checks.check_party(campaign)
        checks.check_encounter(campaign)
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
