"""Random doings on a deck by its maker, a friend with its link, a stranger and the owner, with every list short."""

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from hub.store.folder import DataFolder
from tests.support.decks import compared, id_of, link_to, new_deck
from tests.support.hub import ST, Hub
from tests.support.owner import become_owner

PEOPLE = ("maker", "friend", "stranger", "owner")
DECIDERS = ("maker", "owner")
DOINGS = ("add", "edit", "edit", "edit", "mend", "undo", "remove", "go_back", "rename", "bin", "erase", "share", "home")
STEPS = st.lists(
    st.tuples(st.sampled_from(DOINGS), st.sampled_from((*PEOPLE, "stranger")), st.integers(0, 3)),
    min_size=15,
    max_size=30,
)


class Story:
    """What the rules say of one deck, beside the real one."""

    def __init__(self, hub, owner):
        self._store = DataFolder(hub.data)
        self.devices = {"maker": hub.device(), "friend": hub.device(), "stranger": hub.device(), "owner": owner}
        self.maker = self.devices["maker"]
        self.deck = new_deck(self.maker, "Words 0")
        self.devices["friend"].get(link_to(self.deck, self.maker))
        self.is_private = self.is_hidden = self.is_a_home = False
        self.writers = {"Words 0": "maker"}
        self.adders = {}
        for _ in range(2):
            self.add("maker", 0)

    def may_add(self, who):
        return who != "stranger" or (not self.is_hidden and (self.is_a_home or not self.is_private))

    def may_read(self, who):
        return who in DECIDERS or (self.may_add(who) and not self.is_hidden)

    def new_words(self, who):
        words = f"Words {len(self.writers)}"
        self.writers[words] = who
        return words

    def contents(self):
        return self.maker.get(self.deck)[1]

    def kept(self):
        """All the words that the deck has, or can get back."""
        sql = (
            "SELECT text FROM deck_cards WHERE deck = :deck UNION SELECT name FROM deck_names WHERE deck = :deck"
            " UNION SELECT name FROM decks WHERE id = :deck"
        )
        with self._store.reading() as db:
            return {text.rpartition("| ")[2] for (text,) in db.execute(sql, {"deck": id_of(self.deck)})}

    def ask(self, who, is_allowed, method, path, body=None):
        """Whether it was done. A full list may refuse what is allowed."""
        status, answer = self.devices[who].request(method, path, body)
        assert status in ((200, 201, 429) if is_allowed else (403, 404)), (who, method, path, answer)
        return status in (200, 201)

    def on_a_card(self, who, pick, method, body=None):
        if cards := self.contents()["cards"]:
            card = cards[pick % len(cards)]
            path = f"{self.deck}/cards/{card['id']}"
            is_theirs = self.adders.get(card["id"]) == who and self.may_add(who)
            self.ask(who, self.may_read(who) or is_theirs, method, path, body)

    def add(self, who, _):
        card = {"kind": "person", "text": f"N{len(self.writers)} | {self.new_words(who)}"}
        if self.ask(who, self.may_add(who), "POST", f"{self.deck}/cards", card):
            self.adders[self.contents()["cards"][0]["id"]] = who

    def edit(self, who, pick):
        self.on_a_card(who, pick, "PUT", {"kind": "person", "text": f"N{len(self.writers)} | {self.new_words(who)}"})

    def remove(self, who, pick):
        self.on_a_card(who, pick, "DELETE")

    def mend(self, who, pick):
        if self.may_read(who) and (cards := self.contents()["cards"]):
            line = f"{cards[pick % len(cards)]['face']['text']} | {self.new_words(who)}"
            picks, _ = compared(self.devices[who], self.deck, ("list.txt", line.encode()))
            self.ask(who, True, "POST", f"{self.deck}/imports", picks)

    def undo(self, who, pick):
        if self.may_read(who) and (imports := self.contents()["imports"]):
            one = imports[pick % len(imports)]
            self.ask(who, True, "PUT" if one["is_undone"] else "DELETE", f"{self.deck}/imports/{one['id']}")

    def go_back(self, who, pick):
        if self.may_add(who) and (versions := self.devices[who].get(self.deck)[1]["earlier"]["cards"]):
            version = versions[pick % len(versions)]
            assert self.ask(who, True, "POST", f"{self.deck}/earlier/{version['id']}/restore")
            assert self.maker.get(f"{self.deck}/cards/{version['card']}")[1]["text"] == version["text"]

    def rename(self, who, _):
        self.ask(who, self.may_read(who), "PATCH", self.deck, {"name": self.new_words(who)})

    def bin(self, who, _):
        if self.ask(who, self.may_read(who), "DELETE", self.deck):
            for other in ("friend", "stranger"):
                self.ask(other, False, "DELETE", f"/api/bin/{id_of(self.deck)}")
            for _ in range(3):
                assert self.ask("stranger", True, "DELETE", new_deck(self.devices["stranger"], "Empty"))
            assert self.ask("maker", True, "POST", f"{self.deck}/restore")
            self.devices["owner"].request("DELETE", "/api/owner/bin")

    def erase(self, who, pick):
        self.ask(who, who in DECIDERS, "DELETE", f"{self.deck}/{'earlier' if pick % 2 else 'removed'}")

    def share(self, who, pick):
        is_private, is_hidden = bool(pick & 1), bool(pick & 2)
        if self.ask(who, who in DECIDERS, "PATCH", self.deck, {"private": is_private, "hidden": is_hidden}):
            self.is_private, self.is_hidden = is_private, is_hidden

    def home(self, who, pick):
        if self.ask(who, who == "owner", "PUT", "/api/owner/settings", {"is_a_home": pick > 0}):
            self.is_a_home = pick > 0

    def check_who_sees_it(self):
        for who, device in self.devices.items():
            shelf = device.get("/api/decks")[1]
            is_listed = id_of(self.deck) in [deck["id"] for deck in shelf["decks"]]
            assert is_listed == (self.may_add(who) or not self.is_private)
            assert shelf["has_unseen"] == (not self.may_add(who))
            self.ask(who, self.may_read(who), "GET", f"{self.deck}/cards")
            self.ask(who, self.may_add(who), "GET", self.deck)
            self.ask(who, who in DECIDERS, "GET", f"{self.deck}/link.svg")
            self.ask(who, self.may_add(who), "POST", "/api/tables", {"game": ST, "decks": [id_of(self.deck)]})

    def clear_away(self):
        owner = self.devices["owner"]
        owner.request("DELETE", self.deck)
        owner.request("DELETE", "/api/owner/bin")
        owner.request("PUT", "/api/owner/settings", {"is_a_home": False})


def test_everyone_may_do_what_the_rules_say_and_others_destroy_only_their_own_words(tmp_path):
    limits = {f"TABLEHUB_LIMIT_{name}": "2" for name in ("BINNED_DECKS", "DECK_CARDS", "DECK_NAMES")}
    with Hub(tmp_path / "data", env=limits) as hub:
        owner = become_owner(hub)

        @seed(7)
        @settings(max_examples=8, deadline=None, database=None, suppress_health_check=list(HealthCheck))
        @given(STEPS)
        def tell(steps):
            story = Story(hub, owner)
            try:
                for doing, who, pick in steps:
                    before = story.kept()
                    getattr(story, doing)(who, pick)
                    if who not in DECIDERS:
                        assert {story.writers[words] for words in before - story.kept()} <= {who}
                    if doing in ("share", "home", "bin"):
                        story.check_who_sees_it()
            finally:
                story.clear_away()

        tell()
