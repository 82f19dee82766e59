"""What colleagues say about an account in passing: handbook/01-reading.md."""

from mutagen_sop.scenarios import Note, Office

IN_PASSING = Note(via=("aside", "aside", "#underwriting", "#policy-service"))
SMALL_TALK = (
    "The broker cornered me at lunch about {it}. I promised nothing and finished my sandwich.",
    "I had the file out on {it} for a training session, and have put it back as I found it.",
    "Somebody rang me about {it}, wanting only the spelling of my name.",
    "I was going to raise a point on {it}, but have answered it myself.",
    "A page from {it} turned up in my printer tray. It was a spare, and has been shredded.",
    "I am told that the owner on {it} used to coach my nephew. He has since recovered.",
)


def mention(office: Office, name: str) -> str:
    """People allude to an account more often than they name it."""
    return office.it if office.draw.chance(0.7) else name


def make_small_talk(office: Office, name: str) -> None:
    draw = office.draw
    if draw.chance(0.35):
        speaker = office.company.people[draw.choice(["distribution_head", "audit_manager", "carrier_manager"])]
        IN_PASSING.saying(draw.unused(SMALL_TALK)).stage(office, speaker, draw.days_ago(1), it=mention(office, name))
