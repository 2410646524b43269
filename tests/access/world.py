"""A campaign with one person in each role, and the situations that the cases start from."""

import io
import json
from copy import deepcopy
from uuid import uuid4

from PIL import Image

from campaigns.models import Campaign, Member
from campaigns.rules import roll_tables
from campaigns.rules import writes as rules
from campaigns.setup.writes import save_details
from characters.building import attempts
from characters.desk.guests import writes as guests
from characters.desk.members.writes import MemberChange, change_member
from characters.desk.npcs.writes import make_npcs
from characters.desk.tools.writes import make_exception
from characters.encounters import writes as encounters
from characters.family import turning
from characters.family import writes as family
from characters.journal import pictures
from characters.journal import writes as journal
from characters.kin import writes as kin
from characters.models import Readers, Tie
from characters.play import calls, nights
from characters.play.writes import perform
from rulesets.engine.inputs import GrantKind
from rulesets.tables.roll_tables import read_roll_table
from tests.cases import clansman, example, knight, thief
from tests.characters.exchange.helpers import import_file
from tests.characters.journal.helpers import an_image
from tests.factories import CampaignFactory, UserFactory, adopt, approve, build, submit
from tests.web import Person

from .roles import ANONYMOUS, CO_GM, DEMOTED, FELLOW, GM, OUTSIDER, PLAYER, REMOVED, USERS

# The face that the two clansmen have both rolled.
SHARED_FACE = 1
ADJUSTMENT = {"label": "Physique", "amount": 1, "reason": "A giant’s son"}


def picture():
    jpeg = io.BytesIO()
    Image.new("RGB", (1, 1)).save(jpeg, "JPEG")
    return jpeg.getvalue()


def as_bytes(character_file):
    return json.dumps(character_file).encode()


def gather_people():
    """A person for each role, logged in unless they are the anonymous one."""
    people = {role: Person(UserFactory(username=role, is_superuser=role == OUTSIDER)) for role in USERS}
    people[ANONYMOUS] = Person()
    # Their sessions must be stored before any test begins its transaction.
    for person in people.values():
        person.open("account_login")
    return people


def found_campaign(game, people):
    """A campaign in which each person has their role."""
    players = [people[role].user for role in (PLAYER, FELLOW, CO_GM, DEMOTED, REMOVED)]
    campaign = CampaignFactory(game=game, name=game, owner=people[GM].user, players=players)
    world = World(campaign, people)
    for role in (CO_GM, DEMOTED, REMOVED):
        world.change_member(role, MemberChange.PROMOTE)
    world.change_member(DEMOTED, MemberChange.DEMOTE)
    world.change_member(REMOVED, MemberChange.REMOVE)
    # As if the GM had made a new link after the removal.
    campaign.invites.update(revoked_at=None)
    return campaign


class World:
    def __init__(self, campaign, people):
        self.campaign = campaign
        self.people = people
        self.gm = people[GM]
        self.player = people[PLAYER]
        self.fellow = people[FELLOW]
        self.outsider = people[OUTSIDER]
        self.anonymous = people[ANONYMOUS]

    def send(self, role, method, url, data=None):
        """Make one request, and leave the person's cookies and the data's files as they were."""
        client = self.people[role].client
        cookies = deepcopy(client.cookies)
        response = getattr(client, method)(url, deepcopy(data))
        client.cookies = cookies
        return response

    def member(self, role):
        """The role's place in the campaign. The outsider's is forged: it was never stored, and claims to be a GM's."""
        if role == OUTSIDER:
            return Member(campaign=self.campaign, user=self.outsider.user, is_gm=True)
        return self.campaign.members.select_related("user").get(user=self.people[role].user)

    def change_member(self, role, change):
        change_member(self.campaign, self.gm.user, self.member(role).pk, change)

    def set_policies(self, **policies):
        Campaign.objects.filter(pk=self.campaign.pk).update(**policies)
        self.campaign.refresh_from_db()

    def proposal(self):
        """A change of rules that every sheet fits."""
        return rules.propose(self.campaign, self.gm.user, "Piety is secret.", settings={"secret_piety": True})

    def seen_revision(self):
        self.campaign.refresh_from_db()
        return str(self.campaign.current.number)

    def begun(self):
        return attempts.begin(self.campaign, self.player.user, uuid4())

    def draft(self, file=None):
        """The player's finished draft. Without a file it is a knight, which needs Fantasy Wargaming."""
        return build(self.campaign, self.player.user, file or knight())

    def submitted(self):
        return submit(self.draft())

    def approved(self, file=None):
        return approve(self.draft(file))

    def under_earlier_rules(self):
        character = self.approved(thief())
        adopt(self.campaign, self.proposal())
        return character

    def adjusted(self):
        character = self.draft()
        make_exception(character, self.gm.user, GrantKind.ADJUSTMENT, "physique", ADJUSTMENT, uuid4())
        return character

    def imported_with_a_claim(self):
        file = {**knight(), "log": [{"text": "Slew a boar.", "changes": []}]}
        import_file(self.player, self.campaign, file)
        return self.campaign.characters.latest("created_at")

    def petitioner(self):
        """A character of Majestic Realms that asks for an aspect of its own."""
        proposal = {"aspect": "Witch", "gifts": "Second sight"}
        return self.draft(example("a priest of Delaquain", aspects=["Witch"], proposals=[proposal]))

    def founder(self):
        """A character of Swift Swords that has founded a crew."""
        return self.draft(example("a plain build"))

    def royal(self):
        """A character of Lost Songs whose bloodline gives the party a roll for gold."""
        return self.draft(clansman("Royal", [1, 1, 1]))

    def clansmen(self):
        """The player's character and the fellow's, in Lost Songs. They could be kin."""
        own = self.draft(clansman("Adalbert", [SHARED_FACE, 1, 4]))
        cousin = build(self.campaign, self.fellow.user, clansman("Cunrad", [SHARED_FACE, 5, 6]))
        return own, cousin

    def tie(self, character, other, *, made=False):
        """A tie that the first character's player has proposed, or else that the GM has made."""
        tie_id = uuid4()
        by = self.gm.user if made else character.owner
        kin.propose(character, other.pk, SHARED_FACE, by, tie_id, as_gm=made)
        return Tie.objects.get(pk=tie_id)

    def entry(self, role, character, key, /, **answers):
        """Take a play action, and return its first entry in the log."""
        return perform(self.member(role), (character or self.campaign).pk, key, answers, uuid4()).entries[0]

    def waiting_advancement(self):
        self.set_policies(approve_advancement=True)
        return self.entry(PLAYER, self.approved(), "level", calling="warrior")

    def night_that_nobody_attends(self):
        nights.open_night(self.member(GM), [], uuid4())
        return self.campaign.nights.get()

    def roll_table(self):
        table_id = uuid4()
        roll_tables.save(self.member(GM), table_id, read_roll_table("Fog")[0], title="Road", text="Fog")
        return table_id

    def fight(self, *, begun=True):
        """The player's character, whose turn comes first, and two wolves."""
        return encounters.prepare(self.member(GM), uuid4(), [self.approved().pk], "Wolf × 2", begin_now=begun)

    def called_for_dice(self):
        """The player's character, and a call that it has yet to answer."""
        character = self.approved()
        calls.call_for_roll(self.member(GM), [character.pk], uuid4(), dice="2d6")
        return character, self.campaign.calls.get()

    def guest_code(self):
        guests.open_code(self.campaign, self.gm.user)
        self.campaign.refresh_from_db()
        return self.campaign.guest_code

    def guest(self):
        user = guests.sit_down(self.campaign, self.guest_code(), "Pat", None, uuid4())
        return self.campaign.members.get(user=user)

    def moving_guest(self):
        guest = self.guest()
        guests.offer_move(self.campaign, self.gm.user, guest.pk)
        guest.refresh_from_db()
        return guest

    def npc(self):
        make_npcs(self.campaign, self.gm.user, wishes={}, count=1, token=uuid4())
        return self.campaign.characters.get(hidden=True)

    def ready_made(self):
        self.guest_code()
        guests.offer(npc := self.npc(), self.gm.user, True)
        return npc

    def coming_night(self):
        save_details(self.campaign, self.gm.user, {"game_night": "2100-01-08"})
        return self.campaign.calendar_events.get()

    def bond(self, character, role="parent", by=PLAYER, **fields):
        """Between the character and someone new."""
        token = uuid4()
        family.add(self.member(by), character.page.pk, family.Addition(role, family.Life("Osric"), **fields), token)
        return self.campaign.bonds.get(pk=token)

    def turning(self):
        turning.set_year(self.member(GM), 1069)
        turning.open_turning(self.member(GM), 1069)
        return self.campaign.turnings.get()

    def page(self, role=PLAYER, audience=Readers.PARTY):
        """One with a picture and two versions."""
        member = self.member(role)
        page = journal.create(member, uuid4(), journal.Edit("Odo", audience=audience, text=journal.Typed("A cook.")))
        journal.change(member, page.pk, journal.Edit("Old Odo"))
        pictures.add(member, page.pk, uuid4(), "face.jpg", an_image())
        return page
