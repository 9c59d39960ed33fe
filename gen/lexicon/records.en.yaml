# Sentences for minutes, documents and feeds. Their slots are those of `Subject` in gen/noise/subjects.py.
# A text takes a few entries of a list and keeps their order, so each list runs from openings to endings.
# None of them may state a rule, a preference, a limit, a hold or an approval: that is for storylines.
r_few: [two, three, four, five, six]
r_many: [seven, eight, nine, ten, eleven, twelve, fourteen, fifteen, eighteen, twenty]
r_lately: [last week, earlier this week, a couple of weeks ago, last month, the other day, a few days ago, recently]
r_back_then: [last year, last spring, last autumn, two years ago, last winter, last summer, a while back]
r_said: [said, pointed out, mentioned, noted, reckons, thinks, felt, reminded us]
r_part: [summary, opening section, appendix, second half, last page, main table, list of assumptions, timeline, background section, conclusion]
r_flaw: [too long, hard to follow, a bit thin, out of date, repetitive, vague in places, missing its sources, in an odd order, heavy on jargon]
r_aid: [a one-page summary, a simple diagram, a worked example, a short checklist, a before-and-after comparison, a list of open questions, a rough timeline, a shared glossary]
r_span: [an afternoon, most of a morning, a couple of days, about a week, half a day, an hour or two]
r_talk:
  - "{Most of the time went on|We started with|Long discussion of|Picked up where we left off on} $topic, {which has more loose ends than anyone expected|with $who filling in the history|since several people had asked|mainly to get everyone on the same page}."
  - "$who {walked us through|gave a quick account of|recapped|brought notes on} {where we are with|what has changed with|the background to} $topic{ and took questions|; nothing alarming|, in more detail than last time| for those who were new to it}."
  - "$who {went back through|dug out|reread} {the old files|the mail trail|the notes} on $topic <r_lately> and found {<r_few> things we had forgotten|that we had asked the same questions <r_back_then>|less than expected|<r_few> versions of the same list}."
  - "{According to $who,|$who <r_said> that|From what $who has seen,} {people mean different things when they talk about|we know less than we think about|too much lives in people's heads when it comes to|we have been going round in circles on} $topic."
  - "$who {asked|wondered|wanted to know} {whether anyone outside the team has seen|who else has worked on|how much time really goes into|who actually reads} $deliverable; {nobody was sure|a few guesses, no real answer|$other may know|it seems to vary a lot}."
  - "{The <r_part> of|In $who's view the <r_part> of} $deliverable is <r_flaw>, {though the rest reads well|which is probably why the same questions come back|and it shows when you read it cold|but that is <r_span> of work at most}."
  - "{A small scare|One hiccup|A brief flap} <r_lately> (\"$problem\") {was spotted by $who|came to light through $who|was caught by $other} {during a routine check|by pure chance|on a second look} and {has been dealt with|was put right the same day|took <r_span> to sort out}."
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
  - "$who {tidied|reorganised|went through} the {folder|files|notes} for $project {in $system|<r_lately>} and {archived|merged|renamed} <r_many> {old drafts|stray documents|duplicates}."
  - "{One thing that worked|A small win|Worth repeating} on $project: {sitting down with $other instead of writing|showing <r_aid> first|getting a cold read of $deliverable|splitting the checking between two people}{, which saved <r_span>|}."
  - "{The next stretch of|What is left of this phase of|The coming weeks on} $project {should be|will probably be|ought to be} {mostly detail|less hectic|about pulling things together|more writing than talking}, {says $who|if nothing new turns up|with $topic in the background}."
r_reflect:
  - "{Talked with|Caught up with|Compared notes with} $who {about|on} $topic, {and how much of my week goes on it|which I had been chewing on alone|more frankly than we could in the group}."
  - "I {said|admitted|explained} that $deliverable took me {<r_span> longer than I expected|<r_few> attempts|more out of me than it should}, {mostly because of the <r_part>|because I started in the wrong place|with all the interruptions}."
  - "$who {thought|felt|said} my {explanation of|last write-up on|notes on} $topic {landed well|could have been half the length|helped $other a lot|needed <r_aid>}."
  - "$who {told a story|had a good anecdote|talked} about {getting it wrong|a similar muddle|being new to all this} <r_back_then>; the moral was {to ask sooner|to write less and talk more|that nobody remembers the first draft|to show rough work early}."
  - "{We got on to|Also touched on|Spent ten minutes on} $skill, {which I am curious about|where I feel rusty|which $other is good at}; $who {picked it up by doing|learned most from watching others|has a book on it somewhere}."
  - "I {raised|brought up|mentioned} my worry that $concern, and $who {listened and asked good questions|has seen it before|was calmer about it than I am|had been thinking the same}."
  - "{Good question|One question} from $who {that I could not answer|to think about|that stuck}: {what would I drop if I had to|who else could explain $topic|what does good look like for $deliverable|what would I do differently on $project}?"
  - "{Came away|Left|Finished} {clearer about|less bothered by|with <r_few> ideas on|wanting another look at} $topic{ than I expected|, oddly enough|, for now|}."
r_visit:
  - "$who {began by describing|gave us some background on|talked about} how $who.firm {has handled|thinks about|first got involved with} $topic, {which was new to me|with a couple of good examples|going back <r_few> years}."
  - "{Things are|Things sound|Life is} {busy|steady|a little calmer} at $who.firm, {where they are rearranging the office|with <r_few> new people settling in|now that their audit is over|in the middle of a software change}."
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
r_background:
  - "This {page|write-up|overview} {collects|pulls together|sets down} what {we know|people have told me|is scattered across old mails} about $topic, {mainly for anyone joining $project|because the same questions keep coming up|so that it is not only in $who's head}."
  - "{We first paid real attention to|People began asking about|The team got drawn into} $topic <r_back_then>, when {a routine question turned out to have <r_few> answers|$client asked how we went about it|someone left and took the details with them|there were far fewer of us}."
  - "{In the early days|At first|For a long time}, everything to do with $topic {lived in one notebook|was handled by whoever was nearest|was kept in a spreadsheet that only $who understood|went by word of mouth}, {which worked until it did not|and some habits from then survive|and honestly it was not bad}."
  - "{Broadly|Roughly speaking|Seen from a distance}, there are <r_few> {sides to|strands to|ways of looking at} $topic, and {most arguments come from mixing them up|few people see all of them|they move at different speeds}."
  - "{Much of the older material|Most of the history|The paper trail} on $topic {ended up in|can be found in|was copied into} $system, {though the names are not always helpful|with a gap of a few months|alongside a good deal of clutter}."
  - "{The link|The connection} between $topic and $metric {is looser than people assume|has been debated more than measured|is hard to see in any one month}, {as $who showed <r_back_then>|since so much else changes at once|at least in our figures}."
  - "{Outsiders|New colleagues|People at $client} {are often surprised by|tend to underestimate|rarely see} how much {reading|checking|plain asking around|back and forth} goes into {anything touching|a simple answer on} $topic."
  - "{Over the years|Bit by bit|Without anyone planning it}, $deliverable {has grown by <r_few> pages|has become the place where people look first|has changed shape <r_few> times}, {largely in response to questions about|and it is still the best window on} $topic."
  - "{Other teams|People elsewhere in our line of work|Former colleagues} {describe|talk about|approach} $topic {in quite different terms|much as we do|with more ceremony}, {going by what $who has heard|so comparisons need care|and seem to hit the same snags}."
  - "{Still unclear|Not yet written down|An open question} is {why things went so smoothly <r_back_then>|how much of this carries over to $project|where some of the older terms came from}; {$who may remember more|corrections are welcome|add a line if you know}."
r_lesson:
  - "{Looking back over|Rereading my notes from|Thinking about} {the last stretch of|the first weeks of|this phase of} $project, {what stands out is|I am struck by|it is odd} how {much time went on|little we said about|often we came back to} $topic."
  - "We {guessed|assumed|told ourselves} that $deliverable would take <r_span>, and {it took about twice that|for once we were right|the writing did, but the reading-up did not|then rewrote the <r_part> <r_few> times}."
  - "{The best|The most useful|A surprisingly good} {hour|conversation|morning} was when $who {drew the whole thing on a whiteboard|asked a very basic question about $topic|sat down with $other|brought along <r_aid>}."
  - "{The low point|The one scare|The most tedious bit} was {the message|the phone call|the note} saying \"$problem\", {which cost us <r_span>|though it was soon put right|late on a long day|though the cause proved simple}."
  - "{Early versions|The first draft|Our first attempt at the <r_part>} of $deliverable {came out|ended up|struck readers as} <r_flaw>, {because we were still working out what we thought|since <r_few> people wrote it at once|which a cold read showed at once}."
  - "$client {responded best to|got the most out of|seemed happiest with} <r_aid>{, rough as it was|, which took almost no time to make|, and quoted it back to us later}."
  - "My {refrain|standing worry|complaint} at the time was \"$concern\"; {in hindsight that was half true|it mattered less than I feared|talking to $who took the sting out of it}."
  - "{If we were starting again|Next time|With hindsight} I {might|would probably} {ask about $topic in the first week|keep a running list of questions|involve $other sooner|spend less time on the <r_part>}{, and see whether it helps|, though hindsight is cheap|}."
  - "{On the whole|For all that|Overall}, {the team knows far more about|I feel more at home with|we have a better vocabulary for} $topic than {we did <r_back_then>|when $project began|anyone expected}."
r_step:
  - "{Open|Sign in to|Go to} $system and {wait for the start page to load fully|find the menu at the top left|choose the list view}; {the first load can be slow|the layout changed slightly <r_back_then>|it looks different on a phone}."
  - "Type {a short, distinctive word|part of the name|the project name, such as $project,} into the search box, {since long phrases find little|and ignore the suggestions|then press Enter rather than clicking}."
  - "{Narrow|Filter|Sort} the results by {date|owner|last change}, {which usually leaves a handful|so that the old copies drop to the bottom|using the small arrow above the column}."
  - "{Preview the entry before opening it|Check the date and the author|Look at the history tab}, {as there are often <r_few> with similar names|to be sure that it is the one you meant|which shows who changed what}."
  - "To {keep a copy|work on it elsewhere|use it in $deliverable}, {choose Export from the three-dot menu|print to PDF|copy the link rather than the text}; {large ones take a minute|it lands in your downloads folder|some formatting may shift}."
  - "If {the page stays blank|a button is greyed out|nothing seems to happen}, {reload once|sign out of $system and in again|try a private window}, {which fixed it for $who|before assuming the worst|and give it a few seconds}."
  - "{Star|Bookmark|Pin} {the view|the search|anything} you {use often|will need for $project|had trouble finding}, {and it will be on your start page next time|to save doing all this again}."
r_musing:
  - "Spent {an hour|a quiet half hour|longer than I meant to} {reading about|turning over|making notes on} $topic, and {the picture is slowly clearing|I have more questions than before|I think I had it backwards|it is less dull than I feared}."
  - "{Something|A remark|A question} from $who <r_lately> {keeps coming back to me|is still nagging at me|made me stop}: {are we solving the right problem with|would an outsider understand what we say about|what would happen if we did nothing about} $topic?"
  - "{I notice|It strikes me|Funny} that I {put off|speed through|overwork} {the <r_part> of|anything to do with} $deliverable {when I am unsure who it is for|when I have not talked to anyone about it|if the last one went badly}."
  - "{Maybe|I suspect|I am starting to think that} {the hard part of|what people dislike about|the interesting thing about} $topic is {the waiting rather than the work|that nobody sees the whole of it|mostly a matter of wording|how much rests on memory}{. Not sure|. Worth a thought|}."
  - "Tried {explaining|drawing|summing up} $topic {to a friend|on one index card|without any jargon} and {got stuck after two sentences|found a gap in my own reasoning|was pleased with the result|ended up with <r_aid>}."
  - "{There is|I can see|Possibly} a {parallel with|lesson from|faint echo of} $skill here: {most of it is listening|the basics matter more than the tricks|it only sinks in with practice}."
  - "{On|With|For} $project I {keep wanting|am tempted|have half a mind} to {start again from a blank page|make <r_aid>|ask $other how it looks from outside}, {which may just be procrastination|but not today|if only to clear my head}."
  - "{Finally|At last I} managed to $chore, {which took a fraction of the time I spent dreading it|with a podcast on|in between other things}{, and felt lighter|}."
  - "{Read|Skimmed|Half remember} a piece {arguing|claiming|suggesting} that $metric {says more about the counting than the work|improves when people stop staring at it|is only useful as a trend}; {not convinced|rings true|$who would disagree}."
  - "{Enough for now|Leaving it there|Will let this sit}; {$topic will look different after a night's sleep|the next talk with $who may shake something loose|half of this will seem obvious in a week}."
r_asked:
  - "{Where do I start with|How do I get up to speed on} $topic?"
  - "{Why does it take so long to get anywhere with|What trips people up about} $topic?"
  - "Is there a {quicker|less painful} way to do $deliverable?"
  - "What do you wish you had known about $topic?"
r_stranger: ["{Adaeze|Bram|Cosima|Desmond|Eilidh|Fenton|Giulia|Hollis|Ines|Joaquim|Katya|Lorcan|Marguerite|Nils|Odile|Perpetua|Rufus|Solveig|Thaddeus|Winifred} {Ashgrove|Bellweather|Cardew|Dunmore|Etxeberria|Fairlie|Gorecki|Hathersage|Illingworth|Jellicoe|Kirkbride|Lanyon|Mbeki-Shaw|Northcott|Oyelaran|Penhaligon}"]
r_outfit: ["{Quill|Tessel|Vantry|Orrery|Brindle|Calloway|Sextant|Halcyon|Umber|Pellam|Corvid|Lumen}{ & Rowe| Collective| Works| Associates| Union| Lane| House}"]
r_percent: ["{2|3|4|5|6}{1|2|3|4|6|7|8|9}"]
r_study:
  - "{A survey of|A study covering|Interviews with} {1|2|3|4|6}{20|40|60|80} {organisations|teams|managers} in $trade {found|showed|suggested} that {<r_percent> percent have rethought|<r_percent> percent are spending more time on|opinion is sharply divided over|few feel on top of} $topic{, according to $outfit|, $outfit reported on $today.weekday}."
  - "The {work|research|report}, led by $expert, {took <r_many> months|follows a smaller one <r_few> years ago|drew on diaries as well as questionnaires}, and {is among the first to look at|pays particular attention to|set out to measure} how {small|mid-sized|regional} teams {deal with|talk about|keep track of} $topic."
  - "\"{Everyone assumes that the others have worked out|People are oddly embarrassed to ask about|We expected technology to dominate any talk of} $topic,\" $expert said. \"{That is not what we heard|Then you visit, and it is a spreadsheet and a lot of goodwill|The reality is much more ordinary}.\""
  - "{Asked what gets in the way|Among the obstacles|On the causes}, <r_percent> percent {named|pointed to|blamed} {lack of time|scattered information|staff changes|unclear ownership}, {well ahead of|followed by|roughly level with} {money|software|training|outside pressure}."
  - "{Smaller|Younger|Family-run|Larger} organisations {did better than expected on|reported wider swings in|were less likely to track} $metric, {perhaps because fewer hands are involved|a gap that has narrowed since the last count|though the sample there was thin}."
  - "{Respondents|Those taking part|Teams} {in and around $city|outside the big cities|with more than <r_many> years behind them} were {noticeably more|slightly less|no more} {confident|worried|patient} about $topic than {the rest|the average|their managers}."
  - "One {respondent|manager|participant} described {losing <r_span> to|a week that unravelled after|the sinking feeling of hearing} the words \"$problem\", {a story the authors heard in many versions|and said that it changed how the team talks|calling it an ordinary sort of mishap}."
  - "{Not everyone is persuaded|Others urge caution|The findings have their critics}: $critic, {who teaches the subject|a long-time consultant|formerly of a trade body}, {said that people flatter themselves in surveys|noted that the busiest firms never reply|would like to see it repeated over <r_few> years}."
  - "{Interest in|Demand for courses in|Talk of} $skill {has grown alongside|is up <r_percent> percent among those wrestling with|comes up again and again in connection with} $topic, the {authors|researchers} {add|note|found}."
  - "{A follow-up|A second round|A fuller report with case studies} is {planned|expected|promised} {next year|in <r_few> months|once funding is found}, {this time including|with more weight given to|and will add} {freelancers|front-line staff|the customers' side|rural firms}."
r_profile:
  - "When $expert {joined|took over at|came back to} $outfit <r_many> years ago, {nobody wanted to talk about|there was a single ring binder on|the staff had stopped complaining about} $topic."
  - "The {firm|team|business}, which has <r_percent> {people|staff} {above a bakery|in a converted warehouse|across <r_few> floors} {on the edge of|an hour from|in the middle of} $city, is {little known outside|something of an oddity in|a familiar name in} $trade."
  - "The turning point {came|arrived} {on a wet afternoon|just before a holiday|during a client visit}, with the words \"$problem\". {It emerged that <r_few> people had each assumed that another knew|Nobody could say since when|It was the newest recruit who spoke up}."
  - "\"We {tried buying our way out|wrote a forty-page manual|held a great many meetings} first,\" $expert {recalls|admits|says with a wince}. \"{It made no difference at all to|I am not sure it ever touched|We were simply avoiding the subject of} $topic.\""
  - "What {helped|stuck|worked} in the end was <r_aid>, {pinned up by the kettle|redrawn every few months|put together by two juniors in <r_span>}, {which anyone could scribble on|and the conversations that it started|though it took a year to catch on}."
  - "Within <r_many> months, $metric at $outfit {had visibly improved|had stopped lurching about|was no longer a sore subject}, {although $expert is wary of claiming credit|helped by a quieter market|and has stayed that way}."
  - "$critic, {who has been there longest|a sceptic at the time|who runs the day-to-day work}, {misses some of the old chaos|says that the real change is in people's tempers|still keeps a private notebook, just in case|thinks that luck played its part}."
  - "{Visitors|Competitors|Students} {now come to ask|sometimes write to ask|often want to know} how $outfit {cracked|thinks about|got on top of} $topic, and {are a little disappointed by the answer|are usually handed a pencil|leave with more questions}."
  - "{Next on the list|The next experiment|What occupies $expert now} is {teaching everyone some|finding time for|a series of lunches on} $skill. \"{Ask me in a year|It may well flop|We are slow, but we get there}.\""
r_opinion:
  - "{Few things|Hardly anything} in $trade can {empty a room as fast as|start an argument as reliably as|draw as much unwanted advice as} a {mention of|question about|talk about} $topic."
  - "I have spent <r_many> years {thinking about|being wrong about|writing about} $topic, and {I am less sure than when I began|my views have grown simpler|the fashions have come round twice}."
  - "The {usual|fashionable|comfortable} {view|story|line} is that {better software|more data|a bigger team|a reorganisation} will {take care of|put an end to worries about|transform} $topic, {and it has never once been true|which suits those who sell such things|and there is a grain of truth in it}."
  - "{A reader|An old colleague|Someone at $outfit} {wrote to me|told me|confessed} <r_lately> that {their team has <r_few> versions of|nobody there had ever read to the end of|they had spent <r_span> on the font of} $deliverable."
  - "We {measure|chart|fret over} $metric because {it is easy to count|somebody once asked for it|everyone else does}, {not because it tells us much|and then forget why|while the interesting things go unrecorded}."
  - "{The best people I have known|The calmest teams I visit|Old hands} {treat|think of|approach} $topic {as a kind of gardening|as housekeeping|with a mixture of patience and suspicion}: {a little attention, often|never finished, seldom urgent|dull when done well}."
  - "$critic {will object|has argued|likes to say} that this is {nostalgia|fine for small firms|an excuse for doing nothing}, and {has a point|I have no tidy answer|we have agreed to differ over <r_few> lunches}."
  - "{None of this|Nothing here} will {fill a conference hall|make a headline|sell a book}, but {the next time you are asked about|when the talk next turns to} $topic, {try asking the quietest person present|count how many people mean the same thing by it|notice who does the actual work}."
r_venue: [the old library, the covered market, the botanical glasshouse, the corn exchange, the tram depot, the town baths, the bandstand, the clock tower, the print museum, the observatory, the art-house cinema, the old fire station, the puppet theatre, the stone footbridge]
r_pastime: [street photography, choral music, home baking, vintage bicycles, local history, model railways, amateur astronomy, ceramics, folk dancing, second-hand books, birdwatching, board games]
r_restoration:
  - "{Work to restore|The long repair of|A volunteer effort to rescue} $venue in $city {has reached its halfway point|is nearly over|has entered its final stage} after <r_many> months {under scaffolding|of slow progress|of patient fundraising}."
  - "{Built|Opened|Completed} in 19{0|1|2|3}{2|4|7|9}, $venue {survived a fire and two redevelopment schemes|was once the pride of its neighbourhood|stood neglected for <r_many> years|appears on countless old postcards}."
  - "{Workers|Joiners|Conservators} at $venue {uncovered|came across|were delighted to find} {a bundle of letters|hand-painted tiles|a builder's signature|a tin of old coins} {behind a panel|under <r_few> layers of paint|beneath the boards} <r_lately>."
  - "\"{Every time we open something up we find another job|People stop me in the street to ask about it|My grandmother used to bring me here},\" said $expert, who {leads the project|chairs the friends' group|is the site architect}."
  - "{So far|In all|To date}, <r_percent> {volunteers|neighbours|students} have {given their weekends to|sent in photographs of|recorded their memories of} $venue, {the oldest of them ninety-one|far more than was hoped|some from as far away as Australia}."
  - "{Not everyone is pleased|There have been grumbles|Opinion is split}: $critic, who {lives opposite|has a shop nearby|writes a local history blog}, {finds the new colour too bright|thinks that it has all taken too long|liked it better shabby}."
  - "{Guided tours|A small exhibition|Talks on its history} {will follow|will mark the end of the work|should begin next year}, {with help from a local school|and a booklet on $venue is being written|if enough stewards come forward}."
r_gathering:
  - "{Several hundred people|A larger crowd than expected|Enthusiasts of all ages} {came to|gathered at|turned up at} $venue last weekend for $city's {first|third|fifth|tenth} {festival|celebration|day} of $pastime."
  - "The event {began|started life|was dreamt up} as {<r_many> friends round a table|a notice in a shop window|a bet between neighbours}, and now has <r_percent> {stalls and displays|helpers|exhibitors}."
  - "\"{I thought that we would be packing up by lunchtime|We ran out of chairs, then cups|I had no idea so many people here cared about $pastime},\" said {organiser|founder|club secretary} $expert."
  - "{The biggest draw|The longest queue|The surprise hit} was {a beginners' corner|a table of things found in attics|a demonstration by two sisters in their eighties|a children's workshop}, which {ran <r_few> times over|overflowed into the corridor|had to be moved outside}."
  - "$critic, who {took up $pastime|first got interested in $pastime} {after retiring|<r_few> years ago|to keep a friend company}, {had travelled two hours to be there|called it the best day of the year|went home with a rosette}."
  - "{Nearby cafés|Traders around $venue|Local shops} {reported a brisk day|sold out by mid-afternoon|were caught by surprise}, {despite a sharp shower|and hope for a repeat|and one put on a special menu}."
  - "{Organisers|The committee|The club} {would like to return to|may have outgrown|thanked the staff of} $venue, and {will show photographs online|hope to add a second day|are looking for a treasurer}."
r_comment: ["{Good|Interesting|Fair} piece, {though the headline oversells it|thanks for covering this|I would like a follow-up}.", "{Sent|Forwarded|Showed} this to {my sister|a colleague|my neighbour}, who {will have opinions|has been saying so for years}.", "{Not sure I agree|I had no idea|Matches what I have seen}, {for what it is worth|but well written|honestly}."]
r_moment:
  - "{Walked past|Finally went inside|Took the long way home by} $venue {today|this week|at last} and {could not stop taking pictures|wondered why I never come here|got thoroughly rained on}."
  - "{Week <r_few> of|Another go at|Back at} <hobby>. {Still terrible, still enjoying it|Something finally clicked|Everything aches}."
  - "{Made|Attempted|Burned, then remade,} {my aunt's lentil soup|a lemon cake|dumplings from scratch|flatbreads}. {The kitchen may never recover|No leftovers|Looks worse than it tastes}."
  - "{Somehow I have got into|Fell down a hole reading about|A neighbour has converted me to} <r_pastime>. {Send help|Tips welcome|You have been warned}."
  - "Found {a box of old photos|my school reports|a mixtape} while {clearing a cupboard|looking for batteries}. {The haircuts|There went the evening|No, you may not see}."
r_cheer: [Love this, Ha! Brilliant, Looks great, Tell me more next time, This made my day, So you]
