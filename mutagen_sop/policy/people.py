"""Fictional people, drawn afresh for each task."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from mutagen_sop.errors import MutagenError, did_you_mean

_FIRST_NAMES = """
Aaliyah Abel Adaeze Adrian Agnes Aisha Alejandro Amara Anders Andrea Anika Anton Arjun Astrid Beatriz Bennett Bianca
Boris Bridget Caleb Camille Carmen Cedric Celeste Chidi Clara Colin Corinne Dalia Damon Daphne Darius Delia Desmond
Dmitri Dolores Edgar Eileen Elias Elise Emeka Esther Ezra Farah Felix Fiona Franklin Gemma Gideon Gloria Graham Greta
Hana Hassan Heidi Hiroshi Hugo Imani Imogen Inés Ingrid Irene Isaac Ivan Jacinta Jamal Janelle Javier Joanna Jonah
Josefina Kamala Keisha Kenji Kieran Lamar Laurel Leila Leon Lidia Lionel Lorna Lucía Łukasz Magnus Malik Marcela
Marisol Mateo Maureen Mei Milan Miriam Nadia Naomi Nasir Neil Nikhil Noemí Nora Odette Omar Oscar Paloma Pavel Petra
Preeti Quentin Rafael Ramona Renée Rhea Roland Rosalind Rubén Sabine Samir Selma Simone Søren Stella Tamsin Tariq
Teresa Thaddeus Tobias Tomás Trevor Ursula Valerie Vikram Vivian Wendell Winona Xavier Yasmin Yusuf Yvonne Zainab Zoë
"""
_LAST_NAMES = """
Abara Abernathy Acosta Adeyemi Ahlgren Akhtar Alvarado Amundsen Archuleta Ashworth Baptiste Barlowe Beaumont Bergstrom
Bhatt Blackwood Bondarenko Bouchard Brannigan Calloway Cardenas Castellano Chaudhry Cho Coltrane Costigan Dacosta
Delacroix Demir Desai Dombrowski Drummond Dunleavy Dvořák Eastman Echeverría Ellery Engstrom Espinoza Fairbanks Farrow
Fitzgibbon Fontaine Fujimoto Gallagher Garrity Ghosh Goldfarb Grimaldi Gutiérrez Haddad Halloran Hargrove Hartigan
Hayashi Holcomb Horvath Huang Ibarra Ikeda Iyer Jablonski Jaramillo Jessup Kaminski Kapoor Kearney Khoury Kimura
Kirkland Kovács Lachance Langford Larkin Leclerc Lindqvist Lockhart Lozano Macready Mahlangu Marchetti Mbeki
McAllister Medeiros Mensah Molina Montague Müller Nakagawa Navarro Nguyễn Novak Nwosu O'Dell Odom Okonkwo Olsen Orozco
Osei Pacheco Papadakis Pemberton Petrov Pham Prescott Quintero Radcliffe Rahimi Ramaswamy Redfern Renner Rinaldi
Rosario Rutledge Saarinen Salcedo Sandoval Schaefer Sethi Shapiro Sokolov Stanhope Strand Sutherland Szabo Talbot
Tanaka Thibodeaux Trujillo Underhill Valdez Vasquez Villanueva Voss Wakefield Whitlock Wojcik Wyatt Yamada Yilmaz
Zamora Zielinski
"""
FIRST_NAMES, LAST_NAMES = tuple(_FIRST_NAMES.split()), tuple(_LAST_NAMES.split())
_ID_CHARACTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ0123456789"
_UNDECOMPOSED = str.maketrans("łøđ", "lod")


def slug(text: str, separator: str = "") -> str:
    """Lower-case ASCII letters and digits, as in an address."""
    letters = unicodedata.normalize("NFKD", text.lower().translate(_UNDECOMPOSED)).encode("ascii", "ignore").decode()
    return separator.join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))


def slack_id(random: Random, prefix: str) -> str:
    return f"{prefix}0{random.choice('ABCDEFGH')}{''.join(random.choices(_ID_CHARACTERS, k=7))}"


@dataclass(frozen=True)
class Person:
    """Staff have Slack and Jira accounts; an outsider has only an address. `role` is empty for those without one."""

    name: str
    title: str
    email: str
    role: str = ""
    team: str = ""
    phone: str = ""
    slack_id: str = ""
    account_id: str = ""

    @property
    def first(self) -> str:
        return self.name.split()[0]

    @property
    def last(self) -> str:
        return self.name.split()[-1]

    @property
    def handle(self) -> str:
        return self.email.partition("@")[0]

    def __str__(self) -> str:
        return self.name


class Casting:
    """Makes people who are never confused by accident: no full name, address or id comes up twice."""

    def __init__(self, random: Random, mail_domain: str, cast: Mapping[str, Person] | None = None) -> None:
        self._random, self._mail_domain = random, mail_domain
        self._taken = {each for person in (cast or {}).values() for each in (person.email, person.phone)}
        self._names = {person.name for person in (cast or {}).values()}
        self._reserved = {part for name in self._names for part in name.split()}

    def name(self, *, reserve: bool = False) -> str:
        """Neither part of a reserved name is used again, so that "ask Nora" can mean only one person."""
        for attempt in range(10_000):
            first, last = self._random.choice(FIRST_NAMES), self._random.choice(LAST_NAMES)
            if f"{first} {last}" not in self._names and (attempt > 200 or not {first, last} & self._reserved):
                break
        self._names.add(f"{first} {last}")
        if reserve:
            self._reserved |= {first, last}
        return f"{first} {last}"

    def staff(self, title: str, *, team: str = "", role: str = "", name: str = "") -> Person:
        name = name or self.name(reserve=bool(role))
        phone = self._phone()
        account_id = f"{self._random.getrandbits(96):024x}"
        email = self._address(name, self._mail_domain)
        return Person(name, title, email, role, team, phone, slack_id(self._random, "U"), account_id)

    def outsider(self, organisation: str, title: str = "", *, name: str = "") -> Person:
        name = name or self.name()
        domain = "".join(slug(organisation, " ").split()[:2]) or "mail"
        return Person(name, title, self._address(name, f"{domain}.example"), team=organisation)

    def _phone(self) -> str:
        """Only a hundred numbers are set aside for fiction, so they repeat in a larger staff."""
        start = self._random.randrange(100)
        numbers = [f"555-01{(start + step) % 100:02}" for step in range(100)]
        self._taken.add(phone := next((number for number in numbers if number not in self._taken), numbers[0]))
        return phone

    def _address(self, name: str, domain: str) -> str:
        local = ".".join(filter(None, map(slug, name.split()))) or "staff"
        address, count = f"{local}@{domain}", 1
        while address in self._taken:
            count += 1
            address = f"{local}{count}@{domain}"
        self._taken.add(address)
        return address


class Cast:
    """The holder of each role: `cast.controller`, `cast["controller"]`, or iterate over everyone."""

    def __init__(self, by_role: Mapping[str, Person]) -> None:
        self.by_role = dict(by_role)

    def __getitem__(self, role: str) -> Person:
        if role not in self.by_role:
            raise MutagenError(f'There is no role "{role}". {did_you_mean(role, self.by_role)}', rule="unknown-role")
        return self.by_role[role]

    def __getattr__(self, role: str) -> Person:
        if role.startswith("_") or role == "by_role":
            raise AttributeError(role)
        return self[role]

    def __iter__(self) -> Iterator[Person]:
        return iter(self.by_role.values())
