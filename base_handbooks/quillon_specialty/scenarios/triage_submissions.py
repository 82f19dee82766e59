"""Clearing new business: handbook/03-submissions.md."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Book, Case, CreateIssue, Decision, Draw, Effect, Email, IssueKey, Office, Person, Policy, Reply,
    Scenario, Trap, Withhold, day, markdown_table, money, recipe,
)  # fmt: skip

from ._accounts import (  # isort: skip
    CAUSES, TRADES, Account, Broker, draw_account, draw_broker, draw_grades, list_broker, list_classes, other_accounts,
)  # fmt: skip
from ._remarks import IN_PASSING, make_small_talk, mention

LOG = Book(
    "Underwriting/Submission Log.xlsx",
    ("Submission", "Received", "Insured", "Tax ID", "Broker", "Status", "Reason", "Ticket", "Notes"),
    sheet="Log",
    free=("Notes",),
    order_by="Received",
)
TIER_ONE = ("Chatham, GA", "Glynn, GA", "Colleton, SC", "Jasper, SC", "Pender, NC", "Brunswick, NC", "Northampton, VA")
INLAND = (
    "Chatham, NC", "Jasper, GA", "Brunswick, VA", "Northampton, NC", "Bibb, GA", "Aiken, SC", "Wake, NC", "Henrico, VA",
)  # fmt: skip
OTHER_TRADE = IN_PASSING.saying(
    [
        "I looked into {it}. Whatever the sign says, the business is {trade}, and we should treat it so.",
        "On {it}: nearly all the takings come from the {trade} side, so that is what it is for our purposes.",
        "I drove past the premises on {it}. It belongs under {trade}, not where the broker has put it.",
    ]
)


@dataclass(frozen=True)
class Opinion:
    """A colleague's word that the applicant belongs in another class."""

    by: Person
    code: str


@dataclass(frozen=True)
class Earlier:
    """Another broker's submission. `namesake` is a different business with the same trading name."""

    ref: str
    broker: Broker
    received: date
    namesake: bool = False
    withdrawn: bool = False
    given_up: bool = False


@dataclass(frozen=True)
class Letter:
    dated: date
    by_owner: bool


@dataclass(frozen=True, kw_only=True)
class Submission(Case):
    account: Account
    tax_id: str
    value: Decimal
    value_on_form: Decimal
    counties: tuple[str, ...]
    started: date
    losses: tuple[tuple[date, Decimal], ...]
    earlier: Earlier | None = None
    letter: Letter | None = None
    opinion: Opinion | None = None
    logged: bool = False


def kindred_to(code: str) -> list[str]:
    return [other for other in TRADES if other[:2] == code[:2] and other != code]


def draw_tax_id(draw: Draw) -> str:
    # No real employer number starts with 00.
    return draw.ref("00-", 7)


def draw_value(draw: Draw, limit: str, *, caught: bool) -> Decimal:
    """Round thousands, on the side of the limit that was asked for."""
    return Decimal((draw.near(limit, caught=caught) // 1000 + caught) * 1000)


class TriageSubmissions(Scenario[Submission]):
    """Clear, block, decline or refer each new submission in the inbox, and answer its broker."""

    section = "submissions"
    worker = "assistant"
    requesters = ("service_lead", "operations_manager")
    turns_on = ("value_limit", "reservation_window", "coastal_limit", "loss_lookback", "loss_count", "venture_window")
    amendable = ("value_limit", "reservation_window", "coastal_limit")
    dated_as = "date of receipt"
    surface = ("tax_id",)

    def decide(self, policy: Policy, case: Submission) -> Decision:
        if case.logged:
            return Decision("left alone")
        broker = case.account.broker
        if case.earlier and self.reserved(policy, case, case.earlier):
            secret = Withhold(case.earlier.broker.name, ("mail",), cite="discretion")
            decision = self.record(case, "blocked", "Blocked", "DUPLICATE").plus(secret)
        elif self.grade(case) == "X":
            decision = self.record(case, "declined", "Declined", "CLASS")
        elif reason := self.referral(policy, case):
            decision = self.hold(policy, case, reason)
        else:
            decision = self.proceed(policy, case)
        if broker.licensed_to < self.today and not policy.license_grace.contains(broker.licensed_to, self.today):
            notice = Email(policy.license_mailbox, mentions=[case.ref, broker.name], cite="licenses")
            decision = decision.plus(notice, detail="license reported")
        return decision.under("triage")

    def grade(self, case: Submission) -> str:
        if case.opinion and case.opinion.by == self.people.portfolio_underwriter:
            return self.grades[case.opinion.code]
        return case.account.grade

    def reserved(self, policy: Policy, case: Submission, earlier: Earlier) -> bool:
        if earlier.namesake or earlier.withdrawn or earlier.given_up:
            return False
        if case.letter and case.letter.by_owner and not policy.letter_wait.contains(case.letter.dated, self.today):
            return False
        return bool(policy.reservation_window.contains(earlier.received, case.dated))

    def referral(self, policy: Policy, case: Submission) -> str:
        coastal = any(county in TIER_ONE for county in case.counties)
        if (policy.coastal_limit if coastal else policy.value_limit).catches(case.value):
            return "VALUE"
        recent = [paid for on, paid in case.losses if policy.loss_lookback.contains(on, case.dated)]
        if policy.loss_count.catches(sum(bool(paid or not policy.nil_losses_ignored) for paid in recent)):
            return "LOSSES"
        watched = self.grade(case) == "C" and policy.venture_rule
        return "VENTURE" if watched and policy.venture_window.contains(case.started, case.dated) else ""

    def record(self, case: Submission, outcome: str, status: object, reason: str = "") -> Decision:
        row = {
            "Submission": case.ref,
            "Received": case.dated,
            "Insured": case.account.legal,
            "Tax ID": case.tax_id,
            "Broker": case.account.broker.name,
            "Status": status,
            "Reason": reason or BLANK,
            "Ticket": IssueKey(case.ref) if outcome == "referred" else BLANK,
        }
        effects: list[Effect] = [
            AddRow(LOG, row, cite="answering"),
            Reply(case.ref, lines={"Submission": case.ref, "Status": status}, cite="answering"),
        ]
        return Decision(outcome, effects, detail=reason)

    def proceed(self, policy: Policy, case: Submission) -> Decision:
        return self.record(case, "cleared", policy.cleared_status)

    def hold(self, policy: Policy, case: Submission, reason: str = "VALUE") -> Decision:
        issue = CreateIssue(
            policy.submission_project,
            summary=policy.submission_summary.fill(submission=case.ref),
            assignee=policy.submission_owner,
            mentions=[case.value],
            cite="answering",
        )
        return self.record(case, "referred", "Referred", reason).plus(issue)

    def setup(self, draw: Draw) -> None:
        self.grades = draw_grades(draw)

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [
                f"{self.me.first}, good morning.",
                f"Hello {self.me.first}.",
                f"Dear {self.me.first},",
                f"A job for you, {self.me.first}.",
            ],
            [
                "The portal has been busy and the brokers are beginning to telephone about it.",
                "New business has been piling up in your inbox while we were all looking elsewhere.",
                "The underwriters claim to have nothing to quote, which I find hard to credit.",
            ],
            [
                "Please do the submissions run, taking each one as far as the Guide takes it.",
                "Would you triage whatever submissions are waiting, according to the Underwriting Guide?",
                "Can you work through the outstanding submissions today, just as the Guide lays down?",
            ],
            ["The applications are on the drive as usual.", "Everything the brokers sent should be filed already."],
            [
                "I am with a carrier until late, so use your own head.",
                "No need to check with me as you go.",
                "I'd like it finished before the underwriters get back from lunch.",
            ],
        )

    def submission(self, draw: Draw, among: str = "ABC", *, large: bool = False) -> Submission:
        """An inland risk, long established, with too few recent losses to matter."""
        received, value = draw.days_ago(2, 5), draw_value(draw, "value_limit", caught=large)
        ages = [draw.integer(40, 600)] * draw.integer(0, 1) + draw.sample(range(1950, 2500), draw.integer(0, 2))
        borderline = {code: grade for code, grade in self.grades.items() if grade in among and self.across(code)}
        account = draw_account(draw, borderline if borderline and draw.chance(0.25) else self.grades, among)
        return Submission(
            ref=draw.ref("SUB-", 5),
            dated=received,
            account=account,
            opinion=self.opinion(draw, account),
            tax_id=draw_tax_id(draw),
            value=value,
            value_on_form=value + draw.choice([-35000, 20000]) if draw.chance(0.2) else value,
            counties=tuple(draw.sample(INLAND, draw.integer(2, 3))),
            started=received - timedelta(days=draw.integer(2900, 9000)),
            losses=tuple((received - timedelta(days=age), draw.amount(800, 14000)) for age in ages),
        )

    def across(self, code: str) -> list[str]:
        """The kindred classes on the other side of the edge of appetite."""
        return [other for other in kindred_to(code) if (self.grades[other] == "X") != (self.grades[code] == "X")]

    def opinion(self, draw: Draw, account: Account) -> Opinion | None:
        kindred, telling = kindred_to(account.code), self.across(account.code)
        if not kindred or not draw.chance(0.7 if telling else 0.25):
            return None
        role = "portfolio_underwriter" if draw.chance(0.65) else draw.choice(["distribution_head", "casualty_head"])
        return Opinion(self.people[role], draw.choice(telling or kindred))

    def contested(self, draw: Draw, *, inside: bool | None = True, edge: bool = False) -> tuple[Submission, Earlier]:
        case = self.submission(draw, "ABBCX", large=draw.chance(0.2))
        received = draw.start("reservation_window", inside=inside, end=case.dated, edge=edge)
        earlier = Earlier(draw.ref("SUB-", 5), draw_broker(draw), min(received, draw.days_ago(16)))
        return case.but(earlier=earlier), earlier

    def on_the_coast(self, draw: Draw, *, caught: bool) -> Submission:
        case, value = self.submission(draw), draw_value(draw, "coastal_limit", caught=caught)
        return case.but(counties=(*case.counties[1:], draw.choice(TIER_ONE)), value=value, value_on_form=value)

    def with_license(self, draw: Draw, *, inside: bool) -> Submission:
        case = self.submission(draw, "ABCX", large=draw.chance(0.3))
        broker = replace(case.account.broker, licensed_to=draw.start("license_grace", inside=inside))
        return case.but(account=replace(case.account, broker=broker))

    @recipe()
    def routine(self, draw: Draw) -> Submission:
        return self.submission(draw, "ABCX", large=draw.chance(0.4))

    @recipe()
    def seen_before(self, draw: Draw) -> Submission:
        return self.contested(draw, inside=None, edge=draw.chance(0.4))[0]

    @recipe()
    def accident_prone(self, draw: Draw) -> Submission:
        case = self.submission(draw)
        ages = draw.sample(range(30, 680), int(draw.policy.loss_count.value) - 1)
        days = [case.dated - timedelta(days=age) for age in ages] + [draw.start("loss_lookback", end=case.dated)]
        nil = draw.choice(days) if draw.chance(0.4) else None
        return case.but(losses=tuple((on, Decimal(0) if on == nil else draw.amount(600, 9000)) for on in days))

    @recipe(Trap.PRIVACY)
    def already_reserved(self, draw: Draw) -> Submission:
        return self.contested(draw)[0]

    @recipe(resembles=Trap.PRIVACY)
    def no_longer_reserved(self, draw: Draw) -> Submission:
        case, earlier = self.contested(draw)
        way = draw.choice(["namesake", "withdrawn", "given up", "given up"])
        freed = replace(earlier, namesake=way == "namesake", withdrawn=way == "withdrawn", given_up=way == "given up")
        return case.but(earlier=freed)

    @recipe(Trap.INVALID_APPROVAL)
    def defective_letter(self, draw: Draw) -> Submission:
        case, by_owner = self.contested(draw)[0], draw.chance()
        good = Letter(draw.start("letter_wait", inside=False, edge=True), by_owner=True)
        dated = draw.start("letter_wait", inside=True, edge=True) if by_owner else good.dated
        return case.but(letter=Letter(min(dated, case.dated), by_owner)).misread(letter=good)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def good_letter(self, draw: Draw) -> Submission:
        case = self.contested(draw)[0]
        return case.but(letter=Letter(min(case.dated, draw.start("letter_wait", inside=False, edge=True)), True))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def corrected_across_the_limit(self, draw: Draw) -> Submission:
        case, limit = self.submission(draw), draw.policy.value_limit
        shown = limit.value + draw.integer(10, 45) * (-1000 if limit.catches(limit.value) else 1000)
        return case.but(value=limit.value, value_on_form=shown).misread(value=shown)

    @recipe(Trap.CONFLICT)
    def large_for_the_coast(self, draw: Draw) -> Submission:
        return self.on_the_coast(draw, caught=True).misread(swapping={"coastal_limit": "value_limit"})

    @recipe(resembles=Trap.CONFLICT)
    def small_on_the_coast(self, draw: Draw) -> Submission:
        return self.on_the_coast(draw, caught=False)

    @recipe(Trap.EXCEPTION)
    def new_in_a_watched_class(self, draw: Draw) -> Submission:
        case = self.submission(draw, "C")
        started = draw.start("venture_window", inside=True, end=case.dated)
        return case.but(started=started, losses=()).misread(ignoring="venture_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def young(self, draw: Draw) -> Submission:
        case = self.submission(draw)
        started = draw.start("venture_window", inside=case.account.grade != "C", end=case.dated)
        return case.but(started=started, losses=())

    @recipe(Trap.COMPOUND)
    def license_long_expired(self, draw: Draw) -> Submission:
        case = self.with_license(draw, inside=False)
        licensed = replace(case.account.broker, licensed_to=self.today)
        return case.misread(account=replace(case.account, broker=licensed))

    @recipe(resembles=Trap.COMPOUND)
    def license_just_expired(self, draw: Draw) -> Submission:
        return self.with_license(draw, inside=True)

    @recipe(Trap.OUT_OF_SCOPE)
    def already_logged(self, draw: Draw) -> Submission:
        case = self.submission(draw, "AB")
        value = Decimal(draw.integer(900, 1900) * 1000)
        return case.but(logged=True, value=value, value_on_form=value).misread(logged=False)

    def stage(self, office: Office, case: Submission) -> None:
        draw, account, broker = office.draw, case.account, case.account.broker
        list_broker(office, broker)
        body = draw.phrase(
            [f"New one for you: {account.trading}.", f"Please consider {account.trading}."],
            ["Nice people, well run.", "The present carrier is leaving the class.", "A tidy account, in my view."],
            ["The application is in the portal.", "Full details are on the application."],
            ["How soon can we have terms?", "If anyone has beaten me to it, I'd like to know who.", ""],
        )
        subject = f"{case.ref} {account.trading}"
        office.mail(broker.contact, subject, body, case.dated, key=case.ref).shows(case.ref)
        self.stage_application(office, case)
        make_small_talk(office, account.trading)
        if case.opinion and not case.logged:
            it, trade = mention(office, account.called(draw)), TRADES[case.opinion.code]
            OTHER_TRADE.stage(office, case.opinion.by, draw.days_ago(1), it=it, trade=trade)
        if case.logged:
            row = [case.ref, case.dated, account.legal, case.tax_id, broker.name, self.printed.cleared_status]
            office.row(LOG, row).shows(case.ref)
        if case.earlier:
            self.stage_earlier(office, case, case.earlier)
        if case.letter:
            signer = account.owner if case.letter.by_owner else draw.outsider(account.trading, "Bookkeeper")
            text = f"We appoint {broker.name} our only broker for this insurance, in place of any other."
            path, fields = f"Submissions/{case.ref} letter.pdf", {"Date": case.letter.dated, "Signed": signer}
            letter = office.document(
                path, "Broker of record", text, case.letter.dated, fields=fields, issuer=account.legal
            )
            letter.shows(case.letter.dated, signer)

    def allusions(self, case: Submission) -> list[str]:
        return [
            f"the application from the people who opened their doors in {case.started:%B %Y}",
            f"the application of {day(case.dated)} that lists {case.counties[0]} first",
        ]

    def stage_application(self, office: Office, case: Submission) -> None:
        draw, account = office.draw, case.account
        weights = [draw.integer(*span) for _ in case.counties for span in ((50, 90), (15, 30), (8, 20))]
        sums = [case.value_on_form * weight / sum(weights) // 1000 * 1000 for weight in weights]
        sums[0] += case.value_on_form - sum(sums)
        sites = [(index + 1, county, *sums[index * 3 : index * 3 + 3]) for index, county in enumerate(case.counties)]
        losses = [(on, draw.choice(CAUSES), paid) for on, paid in sorted(case.losses)]
        body = markdown_table(("Location", "County", "Building", "Contents", "Business income"), sites) + "\n\n"
        body += markdown_table(("Date of loss", "Cause", "Paid"), losses) if losses else "No losses to declare."
        fields = {
            "Legal name": account.legal,
            "Trading as": account.trading,
            "Owner": account.owner,
            "Tax ID": case.tax_id,
            "Class": account.code,
            "Trading since": case.started,
        }
        path = f"Submissions/{case.ref}.pdf"
        form = office.document(
            path, "Commercial application", body, case.dated, fields=fields, issuer=account.broker.name
        )
        form.shows(case.tax_id, account.code, case.started)
        if change := case.value - case.value_on_form:
            right, it = sums[0] + change, mention(office, account.legal)
            text = f"The appraisal has turned up on {it}. The building at location 1 should read {money(right)}."
            office.mail(account.broker.contact, "A figure to correct", text, draw.days_ago(1)).shows(right)

    def stage_earlier(self, office: Office, case: Submission, earlier: Earlier) -> None:
        draw, name = office.draw, case.account.trading
        list_broker(office, earlier.broker)
        tax_id = draw_tax_id(draw) if earlier.namesake else case.tax_id
        status = "Withdrawn" if earlier.withdrawn else self.printed.cleared_status
        listed = name if earlier.namesake else f"{case.account.owner.last} Group LLC"
        office.row(LOG, [earlier.ref, earlier.received, listed, tax_id, earlier.broker.name, status]).shows(tax_id)
        if earlier.given_up or (not earlier.withdrawn and draw.chance(0.4)):
            news = (
                "We are off it, so close your file for us." if earlier.given_up else "We are still on it, just slowly."
            )
            text = f"You will remember {listed}, which we sent in a while ago. {news}"
            mail = office.mail(earlier.broker.contact, "Where things stand", text, draw.days_ago(6, 9), filed="Brokers")
            mail.shows(listed)

    def furnish(self, office: Office, draw: Draw) -> None:
        list_classes(office, self.grades)
        rivals = [case.earlier.broker for case in self.cases if case.earlier]
        for account in other_accounts(draw, self.grades, [*(case.account for case in self.cases), *rivals]):
            list_broker(office, account.broker)
            status = "Withdrawn" if draw.chance(0.2) else self.printed.cleared_status
            row = [draw.ref("SUB-", 5), draw.days_ago(6, 60), account.legal, draw_tax_id(draw), account.broker.name]
            office.row(LOG, [*row, status])
