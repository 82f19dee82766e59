"""The subjects and pleasantries of a note that does not say what it is about."""

from mutagen_sop.scenarios.stage import Office

_SUBJECTS = (
    "Following the review", "From the leadership meeting", "For your files", "Where we landed", "Thank you",
    "A note for the desk", "Two things", "Catching up", "Before I forget", "Next quarter", "Odds and ends",
    "While I think of it", "Back at my desk", "This week", "Loose ends", "From this morning", "A few lines",
    "Clearing my inbox", "Between meetings", "Housekeeping", "Since we spoke", "In no particular order",
)  # fmt: skip
_REMARKS = (
    "Thanks for the numbers you pulled last month. They settled an argument.",
    "We went through the last two quarters in some detail, and most of how we work can stay as it is.",
    "Thank you for covering while we were short-handed. It was noticed.",
    "I have now heard from everyone I wanted to hear from about how the desk is running, and it was mostly kind.",
    "The training budget has a little left in it, in case there is a course you have had your eye on.",
    "I am told the new monitors are finally on a truck somewhere. I will believe it when I see them.",
    "Our visitors said the files were the tidiest they had seen this year, which I have been repeating to everyone.",
    "My days are all meetings at the moment, but I do read my mail in the evenings.",
    "We are still looking for a date for the team lunch. Every day suits all but one person.",
    "I found the folder I accused everybody of borrowing. It was in my car.",
    "My phone has been sending callers to the front desk, so if you rang me and got a stranger, that is why.",
    "The newest member of my team says you were patient with her questions. She has plenty more.",
    "I tried the sandwich place you recommended, and so, apparently, did the whole town.",
    "They have repainted the stairwell in a color that the contractor calls oatmeal.",
    "I owe you a stapler. Mine turned up, and I now seem to have two.",
    "The survey results are out. People like their colleagues and dislike the parking, as they did last time.",
    "My laptop chose the middle of a presentation to update itself, and I finished from memory.",
    "We had a good candidate in yesterday, the first to ask a question I could not answer.",
    "Someone has been watering the plant outside my door, and it has rewarded them by being plastic.",
    "I caught up with our old colleague who retired to the coast. He is busier than he ever was here.",
    "The heating in our corner has two settings this month, and neither is comfortable.",
    "The charity drive beat last year's total, largely on the strength of one person's brownies.",
    "I finally did the security refresher. I am pleased to say I passed on the second attempt.",
    "The road works outside should be finished soon, according to the same sign as last year.",
    "My daughter has started asking what I do all day, and I have not yet found an answer she believes.",
    "The conference was better than I expected, and I have come home with eleven pens.",
    "That spreadsheet trick you showed me has saved my group an hour a week.",
    "We have been promised a better coffee machine. The old one seems to have heard, and is behaving.",
    "I am sorry I missed you on the way out the other day. I was being followed by a salesman.",
    "The photographs from the anniversary are going round, and I have my eyes shut in all of them.",
)
_CLOSINGS = ("See you around.", "Talk soon.", "More when I have it.", "Thanks again.", "That's all from me.")


def chatty_note(office: Office, news: str) -> tuple[str, str]:
    """A subject, and a body with the news between two remarks that this office has not yet heard."""
    draw = office.draw
    paragraphs = [f"{office.me.first},", draw.unused(_REMARKS), news, draw.unused(_REMARKS), draw.choice(_CLOSINGS)]
    return draw.unused(_SUBJECTS), "\n\n".join(filter(None, paragraphs))
