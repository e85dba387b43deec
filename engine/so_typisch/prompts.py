"""What the guests write for So typisch!: two objects, and a telling detail about one another."""

from engine.language import N_
from engine.party import Party, Prompt

_DETAILS = (
    N_("What does {name} always say?"),
    N_("What is {name} secretly brilliant at?"),
    N_("Why is {name} late this time?"),
    N_("What does {name} do when nobody is looking?"),
    N_("What could {name} talk about for three hours?"),
    N_("What does {name} take far too seriously?"),
    N_("How does {name} behave at a buffet?"),
    N_("What would {name} win a medal for?"),
    N_("What does {name} refuse to admit?"),
    N_("What does {name} do on the first day of a holiday?"),
    N_("How can you tell that {name} has been in the kitchen?"),
    N_("What does {name} do at three in the morning?"),
    N_("What is {name} like as a passenger?"),
    N_("What small thing makes {name} ridiculously happy?"),
    N_("What does {name} do when a game goes badly?"),
    N_("Which rule would {name} bring in as ruler of the world?"),
    N_("What has {name} been about to start for years?"),
    N_("What would a nature film say about {name}?"),
    N_("When do you phone {name}, and nobody else?"),
    N_("What warning label should {name} come with?"),
    N_("How does {name} leave a party?"),
    N_("What does {name} do that you would miss most?"),
)
_OBJECTS = (
    N_("What would {name} rescue first from a fire?"),
    N_("What lies at the very back of your cupboard?"),
    N_("Name the worst present you have ever been given."),
    N_("What would {name} buy first after winning the lottery?"),
    N_("Name something that was used exactly once."),
    N_("What would {name} pack for a desert island?"),
    N_("Name something that is older than anyone here."),
    N_("What has someone borrowed and never given back?"),
    N_("Name a gadget that nobody needs."),
    N_("What would customs find when {name} opens the suitcase?"),
    N_("Name a piece of clothing that takes courage."),
    N_("What has been in the fridge for too long?"),
    N_("Name a very impractical pet."),
    N_("What belongs in a museum about {name}?"),
    N_("Name something that is held together with tape."),
    N_("Name a souvenir that seemed a good idea at the time."),
    N_("What would {name} bring home from a flea market?"),
    N_("Name an unusual way to get to work."),
    N_("Name something that the neighbours complain about."),
    N_("What was your greatest treasure when you were six?"),
    N_("Name something in this room that has a story."),
    N_("What does {name} never leave the house without?"),
)
PARTY = Party(
    "person",
    ("object", "object", "person"),
    (*(Prompt("person", text) for text in _DETAILS), *(Prompt("object", text) for text in _OBJECTS)),
)
