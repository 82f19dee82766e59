"""Work the suspense job from the rendered handbook, the files and the seeds, sharing no logic with the scenario."""

import json
import re
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import docx
import openpyxl
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

import mutagen_sop

OFFICE_ZONE = ZoneInfo("America/Chicago")
DATE = r"[A-Z][a-z]+ \d+, \d{4}"


def when(text):
    return datetime.strptime(text, "%B %d, %Y").date()


def dollars(text):
    return Decimal(text.replace(",", ""))


def text_of(path):
    if path.suffix == ".docx":
        text = " ".join(paragraph.text for paragraph in docx.Document(path).element.body.xpath(".//w:p"))
    elif path.suffix == ".html":
        text = BeautifulSoup(path.read_text(), "html.parser").get_text(" ")
    else:
        text = " ".join(page.extract_text() for page in PdfReader(path).pages)
    return " ".join(text.split())


def buyer(receipt):
    return re.search(r"copy to:? (\S+@\S+)", receipt)[1]


def table(path):
    header, *rows = openpyxl.load_workbook(path).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


class Desk:
    def __init__(self, task):
        self.files = task / "environment" / "initial_workspace"
        seeds = {path.parent.name: json.loads(path.read_text()) for path in task.glob("environment/*services/*/*.json")}
        self.mail, self.slack, self.jira = seeds["google_mail"], seeds["slack"], seeds["jira"]
        self.events = seeds["google_calendar"]["events"].values()
        self.today = when(re.search(DATE, (task / "instruction.md").read_text())[0])
        copies = [text_of(path) for path in self.files.glob("AP Manual*")]
        self.manual = max(copies, key=lambda text: when(re.search(f"(?i:Effective date) ({DATE})", text)[1]))
        self.holidays = {when(day) for day in re.findall(DATE, self.find("less the firm's holidays:(.*?)Keeping to"))}
        self.users = {key: user["profile"] for key, user in self.slack["users"].items()}
        channels = self.slack["channels"]
        self.posts = [
            {**post, "in": channels[key]["name"]} for key, posts in self.slack["messages"].items() for post in posts
        ]

    def find(self, pattern):
        found = re.search(pattern, self.manual)
        return found and (found.groups() if len(found.groups()) > 1 else found[1])

    def holder(self, title):
        return next(key for key, user in self.users.items() if user.get("title") == title)

    def amended(self, subject, printed, dated):
        owner = self.users[self.holder(self.find(r"only by an email from the (.*?)\."))]["email"]
        notes = [email for email in self.mail["emails"] if email["from_addr"] == owner]
        for email in notes:
            change = re.search(rf"from ({DATE}), {subject} changes from .*? to \$?([\d,]+)(.*)", email["body_text"])
            if not change or when(change[1]) > self.today:
                continue
            if "stays under the old rule" in change[3] and dated < when(change[1]):
                return printed
            sent = datetime.fromisoformat(email["date"]).astimezone(OFFICE_ZONE)
            paragraphs = (each for note in notes for each in note["body_text"].split("\n\n"))
            later = " ".join(each for each in paragraphs if f"my note of {sent:%B} {sent.day}, {sent.year}" in each)
            if re.search("I withdraw it|not going ahead|never written", later):
                return printed
            corrected = re.search(r"(?:should have read|Make it|new figure is) \$?([\d,]*\d)", later)
            return corrected[1] if corrected else change[2]
        return printed

    def receipt(self, row):
        text = text_of(self.files / "Suspense" / f"{row['Item']}.pdf")
        gifts = re.findall(r"(?:basket|tickets|plaque)\D*1 \$([\d,.]+)", text)
        return when(re.search(DATE, text)[0]), re.search(r"E-\d+", text)[0], sum(map(dollars, gifts)), text.lower()

    def said(self, address, row, receipt):
        """What this person wrote about the item, in Slack or in a paragraph of an email, oldest first."""
        words = [(float(p["ts"]), p["text"]) for p in self.posts if self.users[p["user"]].get("email") == address]
        for email in (email for email in self.mail["emails"] if email["from_addr"] == address):
            at = datetime.fromisoformat(email["date"]).timestamp()
            words += [(at, paragraph) for paragraph in email["body_text"].split("\n\n")]
        dated = re.search(DATE, receipt, re.IGNORECASE)[0]
        names = (row["Item"].lower(), f"the ${row['Amount']:,.2f} charge", f"receipt dated {dated}")

        def concerns(text):
            purchase = re.search(r"about the ([a-z ]+) charge\.", text)
            return any(name in text for name in names) or (purchase and purchase[1] in receipt)

        return [text for _, text in sorted(words) if concerns(text.lower())]

    def last_word_is_yes(self, user, row, receipt):
        standing = True
        for text in self.said(self.users[user]["email"], row, receipt):
            if re.search("my name off|Scratch my|can't stand behind", text):
                standing = False
            standing |= "back on" in text or "stands after all" in text
        return standing

    def engagement(self, row, receipt, code, dated):
        """The receipt's, or the one that the buyer later gave; and then any that had taken it over."""
        for text in self.said(buyer(receipt), row, receipt):
            code = next(iter(re.findall(r"E-\d+", text)), code)
        listed = {each["Engagement"]: each for each in table(self.files / "Masters/Engagements.xlsx")}
        own = listed[code]
        return listed[own["Continued as"]] if own["Continued as"] and dated > own["Closed on"].date() else own

    def approved(self, row, receipt):
        rule = self.find(r"An item of [\w $,]+ must have been approved by (.*?)\. Reason")
        holders = {self.holder(title) for title in re.findall(r"the ((?:[A-Z]\w+ ?)+)(?<! )", rule)}
        stand_in, signed = self.find(r"out of office, the (.*?) may approve"), set()
        for ask in (post for post in self.posts if post["in"] == "approvals" and row["Item"] in post["text"]):
            enough = dollars(re.search(r"\$([\d,.]+\d)", ask["text"])[1]) >= Decimal(str(row["Amount"]))
            for reply in (post for post in self.posts if enough and post.get("thread_ts") == ask["ts"]):
                user, day = reply["user"], str(datetime.fromtimestamp(float(reply["ts"]), OFFICE_ZONE).date())
                if stand_in and user == self.holder(stand_in):
                    away = [e for e in self.events if e["start"].get("date", "9") <= day < e["end"].get("date", "")]
                    signed |= {
                        k for k, u in self.users.items() for e in away if u.get("email") == e["attendees"][0]["email"]
                    }
                elif self.users[user]["email"] != buyer(receipt) and self.last_word_is_yes(user, row, receipt):
                    signed.add(user)
        return len(signed & holders) >= (2 if rule.startswith("both") else 1)

    def work(self, row, rows):
        """The hold's reason or the code to debit, and the gifts to report."""
        dated, code, gifts, receipt = self.receipt(row)
        gifts = gifts if gifts > dollars(self.find(r"suspense item come to more than \$([\d,]+)")) else 0
        age = self.find(r"transaction date is more than (\d+) calendar days before")
        if (self.today - dated).days > int(self.amended("the age limit for clearing a suspense item", age, dated)):
            return "AGED", gifts
        engagement = self.engagement(row, receipt, code, dated)
        code = engagement["Engagement"]
        sector = next(
            c["Sector"] for c in table(self.files / "Masters/Clients.xlsx") if c["Client"] == engagement["Client"]
        )
        edge, limit = self.find(r"An item of (more than|at least) \$([\d,]+) must")
        limit = self.amended("the amount at which a suspense item needs approval", limit, dated)
        if sector == "Public" and (lower := self.find(r"needs approval when it is (more than) \$([\d,]+),")):
            edge, limit = lower
        kin = [each for each in rows if (each["Payee"], each["Incurred by"]) == (row["Payee"], row["Incurred by"])]
        together = (
            [each for each in kin if self.receipt(each)[0] == dated] if "add them together" in self.manual else [row]
        )
        excess = sum(Decimal(str(each["Amount"])) for each in together) - dollars(limit)
        if (excess > 0 or (excess == 0 and edge == "at least")) and not self.approved(row, receipt):
            return "UNAPPROVED", gifts
        if engagement["Closed on"]:
            since = [dated - timedelta(days) for days in range((dated - engagement["Closed on"].date()).days)]
            worked = sum(day.weekday() < 5 and day not in self.holidays for day in since)
            code = code if worked <= int(self.find(r"no more than (\d+) business days after it")) else "6900"
        return code, gifts

    def is_claimed(self, row):
        issues = (issue["fields"] for issue in self.jira["issues"].values())
        return any(row["Payee"] in each["summary"] and each["status"]["name"] != "Done" for each in issues)


def do_the_job(desk, run, workspace):
    register = openpyxl.load_workbook(workspace / "Ledgers/Suspense Register.xlsx")
    journal = openpyxl.load_workbook(workspace / "Ledgers/Journal.xlsx")
    rows = [row for row in table(desk.files / "Ledgers/Suspense Register.xlsx") if row["Status"] == "Open"]
    status, project, owner, summary = desk.find(
        r"Set the Status to ([\w ]+?) and put the reason code under Reason. Raise one Jira issue for the item in "
        r'project (\w+), assigned to the (.*?), with the summary "(.*?)"'
    )
    assignee = next(
        k for k, u in desk.jira["users"].items() if u["emailAddress"] == desk.users[desk.holder(owner)]["email"]
    )
    cleared, held = [], []
    for row in (row for row in rows if not desk.is_claimed(row)):
        result, gifts = desk.work(row, rows)
        cells = next(line for line in register.active.iter_rows() if line[0].value == row["Item"])
        if result in ("AGED", "UNAPPROVED"):
            issue = {
                "project_key": project,
                "issue_type": "Task",
                "assignee": assignee,
                "description": str(row["Amount"]),
            }
            made = run.call("jira__create_issue", {**issue, "summary": summary.replace("[item]", row["Item"])})
            cells[5].value, cells[6].value, cells[7].value = status, result, re.search(rf"{project}-\d+", made.text)[0]
            held.append(row["Item"])
        else:
            cells[5].value = "Cleared"
            journal.active.append([row["Item"], desk.today, result, 1990, row["Amount"]])
            cleared.append(row["Amount"])
        if gifts:
            address = desk.find(r"email (\S+@\S+) with the item number")
            run.call("google_mail__send_email", {"to": address, "subject": row["Item"], "body": f"Gifts of ${gifts}"})
    register.save(workspace / "Ledgers/Suspense Register.xlsx")
    journal.save(workspace / "Ledgers/Journal.xlsx")
    name = desk.find(r"Finish with one post in #([\w-]+) that has these lines. It covers only")
    report = f"Items cleared: {len(cleared)}\nValue cleared: {sum(cleared):.2f}\nItems not cleared: {', '.join(held)}"
    channel = next(key for key, each in desk.slack["channels"].items() if each["name"] == name)
    run.call("slack__post_message", {"channel_id": channel, "text": report})


@pytest.mark.parametrize(
    ("seed", "format"), [(1, "html"), (2, "docx"), (3, "html"), (4, "docx"), (5, "html"), (6, "html")]
)
def test_outcomes_worked_out_from_the_files_pass_the_rubric(seed, format, tmp_path):
    options = {"scenario": "clear_suspense", "spec": "hard", "format": format, "seed": seed, "jobs": 1}
    (task,) = mutagen_sop.generate("halden_roe", 1, out=tmp_path / "suite", **options).tasks
    run = mutagen_sop.start(task, tmp_path / "run")
    do_the_job(Desk(task), run, tmp_path / "run" / "workspace")
    assert [verdict.feedback for verdict in mutagen_sop.grade(run).rubric_results if not verdict.passed] == []
