"""Tools that move, mark and delete mail, and manage folders."""

from collections.abc import Callable

from pydantic import Field

from ..seed_fields import NonEmpty
from ..toolbox import Context, Json
from .mailbox import MailArguments, Refusal, emails_in, find_email, folder_names, require_folder, tool
from .seed import FOLDERS_WITHOUT_RECIPIENTS, SYSTEM_FOLDERS


class Batch(MailArguments):
    email_ids: list[NonEmpty] = Field(min_length=1)


class Move(Batch):
    target_folder: NonEmpty


class Mark(Batch):
    is_read: bool | None = None
    is_important: bool | None = None


class Delete(Batch):
    permanent: bool = False


class OneFolder(MailArguments):
    folder_name: NonEmpty


@tool(mutates=True)
def move_emails(context: Context, arguments: Move) -> Json:
    """Move emails to an existing folder other than Scheduled. Each email succeeds or fails by itself."""
    target = arguments.target_folder

    def move(email: Json) -> None:
        require_folder(context.state, target)
        if target == "Scheduled":
            raise Refusal("Mail cannot be moved into Scheduled.")
        if not (email["to_addr"] or email["cc_addr"] or email["bcc_addr"] or target in FOLDERS_WITHOUT_RECIPIENTS):
            raise Refusal("Mail without a recipient can only be in Drafts or Trash.")
        email.update(folder=target, scheduled_time=None)

    return _apply(context.state, arguments, move, "moved") | {"target_folder": target}


@tool(mutates=True)
def mark_emails(context: Context, arguments: Mark) -> Json:
    """Mark emails as read or unread, important or not. Give at least one of the two flags."""
    flags = arguments.model_dump(include={"is_read", "is_important"}, exclude_none=True)
    if not flags:
        raise Refusal("Give is_read, is_important or both.", status="failed")
    return _apply(context.state, arguments, lambda email: email.update(flags), "marked")


@tool(mutates=True)
def delete_emails(context: Context, arguments: Delete) -> Json:
    """Move emails to Trash. They are removed for good if `permanent` is set or they are in Trash already."""

    def delete(email: Json) -> None:
        if arguments.permanent or email["folder"] == "Trash":
            context.state["emails"].remove(email)
        else:
            email.update(folder="Trash", scheduled_time=None)

    action = "permanently deleted" if arguments.permanent else "moved to Trash"
    return _apply(context.state, arguments, delete, "deleted") | {"action": action}


@tool(mutates=True)
def create_folder(context: Context, arguments: OneFolder) -> Json:
    """Create a custom folder."""
    if arguments.folder_name in folder_names(context.state):
        raise Refusal(f"There is already a folder {arguments.folder_name!r}.")
    context.state["folders"].append({"name": arguments.folder_name})
    return {"status": "created", "folder_name": arguments.folder_name}


@tool(mutates=True)
def delete_folder(context: Context, arguments: OneFolder) -> Json:
    """Delete a custom folder. The mail in it goes to INBOX."""
    if arguments.folder_name in SYSTEM_FOLDERS:
        raise Refusal(f"{arguments.folder_name} is a system folder and cannot be deleted.")
    for email in emails_in(context.state, arguments.folder_name):
        email["folder"] = "INBOX"
    context.state["folders"].remove({"name": arguments.folder_name})
    return {"status": "deleted", "folder_name": arguments.folder_name}


def _apply(state: Json, batch: Batch, change: Callable[[Json], None], verb: str) -> Json:
    done, errors = [], []
    for email_id in batch.email_ids:
        try:
            change(find_email(state, email_id))
            done.append(email_id)
        except Refusal as refusal:
            errors.append({"email_id": email_id, **refusal.result})
    return {
        "status": "all_failed" if not done else "partial_success" if errors else "all_succeeded",
        "summary": f"{len(done)} of {len(batch.email_ids)} {verb}",
        "action": verb,
        "requestedCount": len(batch.email_ids),
        "succeededCount": len(done),
        "failedCount": len(errors),
        "succeededIds": done,
        "errors": errors,
        f"{verb}Count": len(done),
        f"{verb}Ids": done,
    }
