"""Webmail, on any of the mailboxes."""

from typing import ClassVar

from emulators.browser.sites.site import Declined, Form, Response, Site
from mock_services.kernel.addresses import addresses

PAGE = 25
_ALL_TIME = 99_999
_FOLDERS = ("inbox", "sent", "drafts")


class Mail(Site):
    title, purpose, hue = "Postwing", "Mail", 355
    menu: ClassVar = {"Inbox": "/", "Sent": "/?folder=sent", "Drafts": "/?folder=drafts", "Compose": "/compose"}

    def folder(self, form: Form) -> Response:
        folder, offset = form["folder"] if form["folder"] in _FOLDERS else "inbox", form.number("offset")
        found = self.call(
            "/messages",
            folder=folder,
            query=form["q"] or None,
            days_back=_ALL_TIME,
            max_results=PAGE + 1,
            offset=offset,
        )["messages"]
        older = offset + PAGE if len(found) > PAGE else None
        return self.page("mailbox", folder.title(), folder=folder, q=form["q"], messages=found[:PAGE], older=older)

    def message(self, _: Form, message_id: str) -> Response:
        message = self.call("/messages/get", message_id=message_id)
        return self.page("message", message.get("subject") or "(no subject)", message=message)

    def compose(self, form: Form) -> Response:
        draft = dict.fromkeys(("to", "cc", "subject", "body", "reply_to_message_id"), "")
        if source := form["reply"] or form["forward"] or form["draft"]:
            old = {name: value or "" for name, value in self.call("/messages/get", message_id=source).items()}
            subject, sender = old.get("subject", ""), old.get("from") or old.get("to", "")
            if form["reply"]:
                draft |= {"to": sender, "subject": f"Re: {subject.removeprefix('Re: ')}", "reply_to_message_id": source}
            elif form["forward"]:
                draft |= {"subject": f"Fwd: {subject}", "body": f"Forwarded from {sender}:\n\n{old.get('body', '')}"}
            else:
                draft |= old
        return self.page("compose", "New message", draft=draft | form.take(*form.fields))

    def send(self, form: Form) -> Response:
        letter = form.take("to", "cc", "subject", "body", "reply_to_message_id")
        if form["action"] == "save":
            self.call("/drafts/save", **letter)
            return self.done("Draft saved.", "/?folder=drafts")
        named = [address for field in ("to", "cc") if letter[field] for _, address in addresses(letter[field])]
        if not letter["to"] or not named or not all("@" in address for address in named):
            raise Declined("Check the addresses. Separate several with commas")
        self.call("/send", **letter)
        return self.done("Message sent.", "/?folder=sent")

    routes: ClassVar = {"GET /": folder, "GET /messages/*": message, "GET /compose": compose, "POST /send": send}
