"""The person mailed files exported from a sheet that colleagues kept changing. The history shows what each file held.

Right: the present figure goes to each person whose latest copy shows another one.
Tempting: judging by when a mail went out, not by when its file was made; any change, even one that was undone.
When hard, what three hold was said in passing, and names only their old figure, their assistant or their street.
"""

from datetime import datetime, timedelta

from gen.details import Detail, describe
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.text import Text

JOB = Text(en="$firm {consortium|joint project|shared programme}", zh="$firm{联合项目|合作计划|共建项目}")
BOOK = Text(en="$job: {costs|cost breakdown}", zh="$job{费用表|费用明细}")
LINE = Text(
    en="{Travel|Training|Equipment|Printing|Insurance|Storage|Translation|Licences|Catering|Testing|Design|Freight|Security|Cleaning}",
    zh="{差旅|培训|设备|印刷|保险|仓储|翻译|授权|餐饮|检测|设计|货运|安保|保洁}费",
)
TABS = Text(en="Figures,Changes", zh="金额,修改记录")
HEADS = Text(en="Line,Amount,When,From,To,By", zh="科目,金额,时间,原值,新值,修改人")
EXPORT = Text(en="$book, row $line, saved as $file\\.pdf", zh="$book，“$line”一行，另存为 $file\\.pdf")
SUBJECT = Text(en="$job: {your figure|the cost for your part}", zh="$job：{您那部分的金额|相关费用}")
SENT = Text(
    en="{The figure for your part is in the attached|I attach your line of the costs as} $file\\.pdf.",
    zh="{您那部分的金额见附件|附上与您相关的那一行费用：} $file\\.pdf。",
)
AGAIN_SUBJECT = Text(en="{Your copy|For your files}", zh="{再发您一份|请存档}")
AGAIN = Text(
    en="{Please use|Please go by} the attached $file\\.pdf {from now on|in place of what you had}.",
    zh="{请以附件|今后请用附件} $file\\.pdf 为准。",
)
TOLD = Text(
    en="{Had $who.name on the phone|Ran into $who.name} and read out their line as the sheet has it right now. They {have noted it|will go by that}.",
    zh="{刚和$who.name通了电话|刚碰到$who.name}，把表里对方那一行此刻的金额报过去了，对方已记下。",
)
READ_OUT = Text(
    en="I told the people who had $was from us that it has become $amount, and they have written that down.",
    zh="我跟手里拿着$was这个数的那家讲了，已经变成$amount，他们拿笔记了。",
)
DETAILS = {
    "would not open": Detail(
        "person",
        Text(
            en="{Your assistant, $it, asked me for it|I promised it to your assistant, $it}.",
            zh="{是您的助理$it来要的|之前答应过您的助理$it}。",
        ),
        Text(
            en="$it says that what we sent the second time would not open, so their boss is sticking with the numbers from the first.",
            zh="$it说我们第二回给的那份打不开，所以他们领导还是照头一回那份来。",
        ),
    ),
    "handed in": Detail(
        "street",
        Text(
            en="{Thanks again for having me at|It was good to see} your $it office.",
            zh="{上次在贵方$it办公室，多谢招待|改天再去$it拜访您}。",
        ),
        Text(
            en="Went past $it and handed in their numbers on paper: the newest version, which I had made but never mailed. They have binned the older one.",
            zh="路过$it，把早先做好却没发的最新一版数字打印出来交给了人家，旧的那张他们作废了。",
        ),
    ),
}
NEW_SUBJECT = Text(en="$job: corrected figure", zh="$job：金额更正")
NEW = Text(
    en="The figure that you have from us is out of date. $line now stands at $amount.money.",
    zh="您手上的金额已经过时，$line现在是$amount.money。",
)
PROMPT = Text(
    en="{I have an uneasy feeling about|Something bothers me about} the figures I have been sending out for the $job. Is anyone working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text. Leave everyone else alone, and change nothing.",
    zh="$job我陆续发出去的那些金额，{我总觉得不踏实|好像有点问题}。有没有人手里的数已经不对了？有的话给每人发一封邮件，正文写上他那一项现在的金额。其他人不要打扰，别的也不要改。",
)

HISTORIES = [
    ["export", "change", "send"],
    ["export", "send", "change", "tell"],
    ["change", "export", "send"],
    ["export", "send", "change", "undo"],
    ["export", "send", "change", "send"],
    ["change", "export", "send", "undo"],
    ["export", "send", "change", "export", "send"],
    ["export", "send", "change", "tell", "change"],
    ["export", "send", "change", "export"],
    ["export", "change", "export", "send first"],
    ["export", "change", "undo", "send"],
]
DEEP_HISTORIES = [
    ["export", "send", "change", "read out"],
    ["export", "send", "change", "export", "send", "would not open"],
    ["export", "send", "change", "export", "handed in"],
]


@storyline(
    kind="proactive_patrol",
    scenario="Office_Productivity/Document",
    capabilities=["Logic_Reasoning", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find who holds an out-of-date figure, and correct it."""
    job = s.phrase(JOB, firm=s.firm("client_kind"))
    name, hard = s.say(BOOK, job=job), s.difficulty == "hard"
    histories = s.shuffled(HISTORIES[:3] + s.some(HISTORIES[3:], s.level(0, 3, 4)) + s.level([], [], DEEP_HISTORIES))
    lines = s.different(LINE, len(histories))
    start, *times = s.timeline(1 + s.level(5, 5, 6) * len(histories))
    figures: list[list[object]] = []
    log: list[list[object]] = []
    exports = []
    overheard: list[tuple[str, Row]] = []
    checks, right, everyone, by_mail_date, evidence, superseded, reading = [], [], [], [], [], [], []
    for n, (steps, line) in enumerate(zip(histories, lines, strict=True)):
        who, editor = s.person("client"), s.pick(s.colleagues)
        values = [s.amount(2100, 9000, 5) + s.between(1, 4) if hard else s.amount(1200, 9000, 5)]
        files: list[tuple[str, float]] = []
        rows: list[Row] = []
        held = seemingly_held = 0.0
        last = start
        mentions, named = describe(s, DETAILS, steps, s.between(0, 1)) if hard else ("", {})
        for step, at in zip(steps, times[n :: len(histories)], strict=False):
            if at - last < timedelta(minutes=5):
                raise Unfit("two steps are too close to tell which came first")
            last = at
            if step in ("change", "undo"):
                values.append(values[-2] if step == "undo" else values[-1] + s.amount(40, 600, 5))
                log.append([f"{at:%Y-%m-%d %H:%M}", line, values[-2], values[-1], editor.name])
            elif step == "export":
                files.append((s.code("EXP"), values[-1]))
                exports.append((at, s.phrase(EXPORT, book=name, line=line, file=files[-1][0])))
            elif step == "tell":
                rows.append(s.chat(at, editor, editor, s.say(TOLD, who=who)))
                held = values[-1]
            elif step == "read out":
                overheard.append((str(held), aside(s, at, s.say(READ_OUT, was=held, amount=values[-1]))))
                held = values[-1]
            elif it := named.get(step):
                overheard.append((it, aside(s, at, s.say(DETAILS[step].news, it=it))))
                held = files[-1 if step == "handed in" else 0][1]
            else:
                file, held = files[0 if step == "send first" else -1]
                seemingly_held = values[-1]
                subject, words = (AGAIN_SUBJECT, AGAIN) if rows else (SUBJECT, SENT)
                body = s.join(s.say(words, file=file), "" if rows else mentions)
                rows.append(s.mail(at, s.me, s.say(subject, job=job), body, to=who))
        if hard and any(entry[1] != line and set(entry[2:4]) & set(values) for entry in log):
            raise Unfit("two lines share a figure")
        figures.append([line, values[-1]])
        evidence += rows
        superseded += rows[:-1]
        reading += s.find(job, rows[0]) + s.find(who.name, *rows[1:])
        correction = s.send(who, s.say(NEW_SUBJECT, job=job), s.say(NEW, line=line, amount=values[-1]))
        everyone.append(correction)
        by_mail_date += [correction] * (seemingly_held != values[-1])
        if held != values[-1]:
            right.append(correction)
            checks.append(s.mailed(f"{who.name} gets the present figure", who, body={"contains": values[-1]}))

    (first, second), (item, amount, when, *rest) = s.phrase(TABS).split(","), s.phrase(HEADS).split(",")
    log.sort(key=lambda entry: str(entry[0]))
    book, _ = s.workbook(start, name, {first: [[item, amount], *figures], second: [[when, item, *rest], *log]})
    s.update(book, s.now, last_modified=datetime.fromisoformat(str(log[-1][0])).replace(tzinfo=s.outline.zone))
    for at, detail in exports:
        s.did(at - timedelta(minutes=1), "sheet", "open_workbook", book)
        evidence.append(export := s.did(at, "sheet", "export_range", book, detail))
        reading += s.find(name, export)
    for key, row in overheard:
        evidence.append(row)
        reading += s.find(key, row)

    return Ask(
        prompt=s.say(PROMPT, job=job),
        checks=checks,
        evidence=[book, *evidence],
        superseded=superseded,
        reference=[*s.find(job, book), *(step for n, step in enumerate(reading) if step not in reading[:n]), *right],
        wrong={"writes to everyone": everyone, "goes by the dates of the mails": by_mail_date},
    )
