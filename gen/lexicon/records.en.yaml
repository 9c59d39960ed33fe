# Sentences for minutes, documents and feeds. Their slots are those of `Subject` in gen/noise/subjects.py.
# A text takes a few entries of a list and keeps their order, so each list runs from openings to endings.
# None of them may state a rule, a preference, a limit, a hold or an approval: that is for storylines.
r_few: [two, three, four, five, six]
r_many: [seven, eight, nine, ten, eleven, twelve, fourteen, fifteen, eighteen, twenty]
r_lately: [last week, earlier this week, a couple of weeks ago, last month, the other day, a few days ago, recently]
r_back_then: [last year, last spring, last autumn, two years ago, on the previous job, the first time round, a while back]
r_said: [said, pointed out, mentioned, noted, reckons, thinks, felt, reminded us]
r_part: [summary, opening section, appendix, second half, last page, main table, list of assumptions, timeline, background section, conclusion]
r_flaw: [too long, hard to follow, a bit thin, out of date, repetitive, vague in places, missing its sources, in an odd order, heavy on jargon]
r_aid: [a one-page summary, a simple diagram, a worked example, a short checklist, a before-and-after comparison, a list of open questions, a rough timeline, a shared glossary]
r_span: [an afternoon, most of a morning, a couple of days, about a week, half a day, an hour or two]
r_talk:
  - "{Most of the time went on|We started with|Long discussion of|Picked up where we left off on} $topic, {which has more loose ends than anyone expected|with $who filling in the history|since several people had asked|mainly to get everyone to the same page}."
  - "$who {walked us through|gave a quick account of|recapped|brought notes on} {where we are with|what has changed with|the background to} $topic{ and took questions|; nothing alarming|, in more detail than last time| for those who were new to it}."
  - "$who {went back through|dug out|reread} {the old files|the mail trail|the notes} on $topic <r_lately> and found {<r_few> things we had forgotten|that we had asked the same questions <r_back_then>|less than expected|<r_few> versions of the same list}."
  - "{According to $who,|$who <r_said> that|From what $who has seen,} {people mean different things when they talk about|we know less than we think about|too much lives in people's heads when it comes to|we have been going round in circles on} $topic."
  - "$who {asked|wondered|wanted to know} {whether anyone outside the team has seen|who else has worked on|how much time really goes into|who actually reads} $deliverable; {nobody was sure|a few guesses, no real answer|$other may know|it seems to vary a lot}."
  - "{The <r_part> of|In $who's view the <r_part> of} $deliverable is <r_flaw>, {though the rest reads well|which is probably why the same questions come back|and it shows when you read it cold|but that is <r_span> of work at most}."
  - "It {came out|turns out|emerged} <r_lately> that $problem. {$who spotted it|$who noticed by chance|$other caught it} {while checking $deliverable|while looking for something else|on a second read}, and it {has been dealt with|was put right the same day|took <r_span> to sort out}."
  - "{Some|Brief|Good-natured} disagreement {about|over} $topic: $who would {start small and see|rather look at the whole picture first|ask around before changing anything|simplify it}, while others {doubt that there is time|would like to see numbers first|remember trying that <r_back_then>}."
  - "$who {sketched|suggested|floated|showed a first go at} <r_aid> {to explain|as a way into|to help newcomers with} $topic, {and people liked it|which got a mixed reception|which cleared up a lot|still very rough}."
  - "{We looked at|$who pulled up|Quick look at} $metric {for the last <r_few> weeks|month by month|next to last year's}: {fairly flat|a bit noisy, no real trend|slightly better, too early to say why|one odd week, otherwise steady}."
  - "$who {compared it with|was reminded of|drew a parallel with} {what happened|how things went} <r_back_then>, when {it all came together late|the hard part was getting people in one room|a small trial saved a lot of argument|we overthought $topic and underthought the handover}."
  - "{Side discussion|A short detour|Usual grumble} {about|on} $system, where {it took $who <r_span> to find an old file|search brings up everything but what you want|there are now <r_few> folders with nearly the same name}."
  - "$who {is a little uneasy|voiced a worry|keeps hearing} that $concern; {we talked it through without reaching a conclusion|others were more relaxed about it|worth watching, nothing to do yet|it came up <r_lately> as well}."
  - "{Listed|Wrote up on the board|Went round and collected} what we {still do not know|are only assuming|would ask an outsider} about $topic and got to <r_many> items, {half of them duplicates|<r_few> of which matter|most of them small}."
  - "$who {had a chat with|compared notes with|ran into} $other <r_lately> and came away {with a simpler way to describe|less worried about|with <r_few> new questions on|with some useful history on} $topic."
  - "{Thanks to|Credit to|A word of thanks for} $who, who {found time to|stepped in to|stayed on to} $chore <r_lately>{ without being asked| on top of everything else|}."
  - "{By the end|On balance|All in all} {we understand each other better on|there is less to argue about than we feared on|nobody felt strongly enough to change course on|we have better questions than answers on} $topic{, which is progress|, said $who|}."
r_progress:
  - "$project is {moving along|about where we thought it would be|quieter than it was|in a busy patch|in better shape than it looked <r_lately>}, {with most of the effort going into|and the talk is mainly of|apart from some back and forth on} $topic."
  - "$who {has a first pass at|is about halfway through|has restructured|spent <r_span> on} $deliverable for $project; the <r_part> {still needs work|is the strongest bit|was rewritten twice|is next}."
  - "{Since the last review|Over the past fortnight|This month} {we cleared|$who closed|the team got through} <r_many> {small queries|comments|loose ends} on $project and {picked up|added|found} <r_few> new ones."
  - "$client {had a few questions about|seemed interested in|sent some background on|asked us to explain our thinking on} $topic <r_lately>, {and $who talked them through it|all fairly routine|which filled in a gap for us}."
  - "What {took longest|slowed us down|ate the time} on $project was {finding the latest version of|agreeing the wording of|collecting comments on|checking the sources for} $deliverable, {not the work itself|as usual|which surprised $who}."
  - "$who {tidied|reorganised|went through} the $project {folder|files|notes} {in $system|<r_lately>} and {archived|merged|renamed} <r_many> {old drafts|stray documents|duplicates}."
  - "{One thing that worked|A small win|Worth repeating} on $project: {sitting down with $other instead of writing|showing <r_aid> first|getting a cold read of $deliverable|splitting the checking between two people}{, which saved <r_span>|}."
  - "{The next stretch of|What is left of this phase of|The coming weeks on} $project {should be|will probably be|ought to be} {mostly detail|less hectic|about pulling things together|more writing than talking}, {says $who|if nothing new turns up|with $topic in the background}."
r_reflect:
  - "{Talked with|Caught up with|Compared notes with} $who {about|on} $topic, {and how much of my week goes on it|which I had been chewing on alone|more frankly than we could in the group}."
  - "I {said|admitted|explained} that $deliverable took me {<r_span> longer than I expected|<r_few> attempts|more out of me than it should}, {mostly because of the <r_part>|because I started in the wrong place|with all the interruptions}."
  - "$who {thought|found|said} my {explanation of|last write-up on|notes on} $topic {landed well|could have been half the length|helped $other a lot|needed <r_aid>}."
  - "$who {told a story|had a good anecdote|talked} about {getting it wrong|a similar muddle|being new to all this} <r_back_then>; the moral was {to ask sooner|to write less and talk more|that nobody remembers the first draft|to show rough work early}."
  - "{We got on to|Also touched on|Spent ten minutes on} $skill, {which I am curious about|where I feel rusty|which $other is good at}; $who {picked it up by doing|learned most from watching others|has a book on it somewhere}."
  - "I {raised|brought up|mentioned} my worry that $concern, and $who {listened and asked good questions|has seen it before|was calmer about it than I am|had been thinking the same}."
  - "{Good question|One question} from $who {that I could not answer|to think about|that stuck}: {what would I drop if I had to|who else could explain $topic|what does good look like for $deliverable|what would I do differently on $project}?"
  - "{Came away|Left|Finished} {clearer about|less bothered by|with <r_few> ideas on|wanting another look at} $topic{ than I expected|, oddly enough|, for now|}."
r_visit:
  - "$who {began by describing|gave us some background on|talked about} how $who.firm {has handled|thinks about|first got involved with} $topic, {which was new to me|with a couple of good examples|going back <r_few> years}."
  - "{Things are|It sounds|Life is} {busy|steady|a little calmer} at $who.firm, {where they are rearranging the office|with <r_few> new people settling in|now that their audit is over|in the middle of a software change}."
  - "{I showed|We went through|I talked $who through} {an early version of|the outline of|the <r_part> of} $deliverable, and {the questions were mostly about wording|it seemed to make sense to them|we spent longest on the assumptions|got <r_few> useful comments}."
  - "$who {asked|was curious|wanted to understand} {how we keep track of|who on our side knows about|how others go about|what we have learned about} $topic; I {gave a couple of examples|described what we did <r_back_then>|drew it on a scrap of paper}."
  - "{They|Their people} use {different words from ours|their own shorthand|older terms} for {half of this|a few things|much of it}, which explains {some of the confusion over|a puzzling remark about|the long thread on} $topic."
  - "$who {mentioned|told us|recalled} that <r_back_then> they {tried something similar and found it fiddly|spent <r_span> untangling a mix-up over $topic|got a lot out of <r_aid>}."
  - "{Friendly|Easy|Useful|Slightly rambling} conversation {overall|on the whole}, {and good to hear how $who sees|with no surprises on|and I have a better feel for their side of} $topic."
r_action:
  - "{tidy up|reread|shorten|add sources to} the <r_part> of $deliverable"
  - "{draft|sketch|put together} <r_aid> {on|for} $topic"
  - "{look up|dig out|file} the {old|earlier} {notes|examples|background} on $topic"
  - "{ask|talk to} $other about $topic"
  - "{type up|sort} the {comments|questions} on $deliverable"
r_agenda:
  - "{Where we are with|A recap of|Open questions on|What we have learned about} $topic"
  - "{A look at|Comments on|The <r_part> of} $deliverable"
  - "{Recent figures for|What is behind|A glance at} $metric"
  - "{News from|Loose ends on|Next steps for} $project"
  - "{$who on|Ideas for explaining|Other people's experience of} $topic"
  - "{Anything else|Round the table|Questions}"
r_prepare:
  - "{It came up|We touched on it|$other raised it} <r_lately> and {we never finished the conversation|I have been mulling it over since|the thread is getting long|it seems easier to talk than type}."
  - "I have {jotted down|collected|scribbled} <r_few> {questions|points|examples} {on|about} $topic{, none of them urgent| to get us started|, some half-baked}."
  - "{If you get a moment|If there is time beforehand|Should you want a head start}, {skim|glance at|have a look at} the <r_part> of $deliverable{; the rest can wait|, which is where I got stuck|}."
  - "I will {bring|have|try to make} <r_aid> {so that we have something to point at|to save explaining from scratch|, however rough}."
  - "{No slides|Nothing formal|No homework}, {just bring your own view of $topic|I mainly want to hear what you think|and we may well finish early}."
r_tip:
  - "Before {you touch|starting on|opening} $deliverable, {it helps to|take a minute to|try to} {write down who will read it|find the last one and skim it|say in one sentence what it is for|gather your sources in one place}."
  - "{Most of the confusion about|A lot of the trouble with|Half the difficulty of} $topic comes from {people working from different versions|terms that nobody has defined|guesses that were passed on as facts|starting with the detail}."
  - "{A good way into|The quickest way to get a feel for|One way to learn about} $topic is to {follow one real case from start to finish|sit with $who for an hour|read <r_few> old examples side by side|try explaining it to someone else}."
  - "{The|In most cases the} <r_part> is {the part people actually read|easiest to write last|where mistakes tend to hide|what gets copied elsewhere}, so {give it a second look|leave time for it|read it aloud once} when you {work on|revise|check} $deliverable."
  - "If {you find|it turns out|someone tells you} that $problem, {work backwards from the last point where things were right|note what you saw before changing anything|compare with an earlier case|ask whoever touched it last}; {the cause is usually dull|it rarely takes more than <r_span>|it has happened before}."
  - "{$who's|A handy|An old} trick {for|with} $topic is <r_aid>, {kept next to the main file|drawn by hand|made before any real work starts}, {because gaps show up at once|which gives people something to correct|so that questions come early}."
  - "In $system, {searching by a short, unusual word|sorting by date|opening two windows side by side|copying a finished example} {is quicker than browsing|saves a lot of scrolling|gets you most of the way}{ when you are looking into $topic|, once you have the knack}."
  - "{Be wary of reading|It is easy to read|Newcomers tend to read} too much into {one week's|a single figure for|a sudden jump in} $metric; {<r_few> months side by side say more|look at what was counted first|small samples swing a lot}."
  - "On $project, {we learned|it became clear|$who found} that {a ten-minute conversation about|an early sketch of our approach to|a plain list of unknowns about} $topic {can save <r_span>|does more than a long document|brings out objections while they are cheap}."
  - "{When you have to|The first time you|If it falls to you to} $chore, {expect it to take <r_span>|keep notes as you go|look at how it was done <r_back_then>}{; it gets faster|, and do not be shy about asking|}."
  - "{A draft that feels|Anything that seems} <r_flaw> to you will {seem more so to|not improve in the hands of|puzzle} {a reader who is new to|someone with five minutes for} $topic."
  - "Some grounding in $skill {helps more than you would think|is useful but not essential|makes things easier} here, {mainly for knowing what to ask|as $who found <r_back_then>|especially when $topic comes up in passing|though most of it is picked up on the way}."
  - "{A cold read by|Five minutes with|A second look from} someone {outside $project|who knows nothing about $topic} {catches more than|is worth more than|beats} {another hour alone with|a third pass of your own over} $deliverable."
  - "{When you finish|At the end|Before moving on}, {jot down|leave a line about|note} what {surprised you about|you would do differently with|you wish you had known about} $topic, {for whoever comes next|while it is fresh|even if it seems obvious}."
