"""The traits that bots match persons and objects by, each with the reason that a bot gives for it."""

from engine.language import N_

TRAITS = {
    "outdoorsy": N_("Made for someone who is happiest out of doors."),
    "nostalgic": N_("For someone who thinks things used to be better."),
    "thrifty": N_("Just the thing for someone who never wastes a penny."),
    "tidy": N_("It suits a person who likes everything in order."),
    "cosy": N_("A homebody would never part with it."),
    "showy": N_("This one likes to be noticed, and that would do it."),
    "foodie": N_("The way to this heart is through the stomach."),
    "sporty": N_("For someone who can make a contest of anything."),
    "musical": N_("There is music in both of them."),
    "techy": N_("A gadget lover couldn't walk past it."),
    "playful": N_("For someone who is always up to something."),
    "cautious": N_("Better safe than sorry, this one would say."),
    "bookish": N_("A curious mind needs one of these."),
    "handy": N_("For someone who would rather do it themselves."),
    "restless": N_("It suits a person who is always on the way somewhere."),
    "caring": N_("A soft heart would take good care of it."),
}

REASONS = {
    **TRAITS,
    "nobody": N_("I couldn't see any of them wanting it."),
    "whim": N_("No good reason. It just felt right."),
    "blind": N_("I don't know these cards, so I was only guessing."),
}
