# Sentences and phrases that mail and chat share. Each entry is a template; see gen/text.py.
# They use the slots of `matter` in gen/noise/exchanges.py; c_delivery also needs $item and $code, and c_footer $firm.
c_part:
  - "the {summary|introduction|opening paragraph|last page|appendix|overview|conclusion|cover note}"
  - "the {first|second|third|final} {section|table|page|part}"
  - "the {table|chart|list|note|diagram} on page {2|3|4|5|6}"
  - "the {part|section|paragraph} on {costs|timing|risks|scope|background|next steps}"
c_quite:
  - "{a bit|a little|slightly|rather|somewhat}"
c_lately:
  - "{on $before.weekday|since $before.weekday|over the last few days|since we last spoke|in the meantime}"
c_remark:
  - "{I got lost|I had to slow down|I lost the thread} in <c_part>, {mostly because|I think because|where} {two ideas share one sentence|the terms change halfway through|the main point comes last|it assumes I remember the background}."
  - "{I think|To my eye|It seems to me that} <c_part> {says much the same thing|makes the same point|covers the same ground} twice, {and the second go is the better one|so one of them can come out|in nearly the same words}."
  - "{The numbers|The dates|A couple of the names|The totals} in <c_part> {don't match|are out of step with|disagree with} {what $other sent round|the earlier version|my own notes|what I have} {for|on} $project."
  - "{A reader|Someone|Anyone} {new to $project|coming to it cold|skimming on a phone} {won't know|will wonder|may ask} {what the abbreviations stand for|where the figures came from|what changed since last time|who is doing what}."
  - "{I'd move|Try moving|You could bring} <c_part> {up front|nearer the start|ahead of the detail}, {since|as|because} {that is what people will open it for|it explains everything after it|few will get that far}."
  - "There {is a stray comment|is a leftover highlight|are two typos|is a broken link|is half a sentence} in <c_part>, {probably from|left over from|which looks like it came from} {an older draft|the template|a copy and paste}."
  - "{What it says about|The bit on|The passage about} $topic {sounds|reads as|comes across as} <c_quite> {more certain|more gloomy|more settled|more complicated} than {things really are|I think you mean|$other would put it}."
  - "{For me|I feel|I'd say} <c_part> {could do with|would be easier with|is crying out for} {one worked example|a sentence of context|a source|a plainer heading|a small picture}, {nothing elaborate|even a rough one|if there is room}."
  - "{Printed out|On a small screen|In black and white}, <c_part> {is hard to read|loses its headings|comes out tiny|turns into a blur}, {though it is fine on my monitor|which may just be me|so have a look at that}."
  - "{I couldn't tell|It wasn't clear to me|I had to guess} from <c_part> {which things are facts and which are estimates|whether the dates are planned or actual|who \"we\" refers to}, {and a word or two would settle it|though I worked it out in the end|and I know $project better than most}."
  - "{The tone|The style|The level of detail} {changes|shifts|jumps} <c_quite> {at|around|just after} <c_part>, {as if a second author took over|which I guess is where $other's text was pasted in|and I liked the earlier voice better}."
c_praise:
  - "{I checked|I spot-checked|I went back over} <c_part> against {the originals|my notes|the last version|$other's copy} and {found nothing wrong|it all ties up|only the rounding differs}."
  - "{Overall|On the whole|For what it's worth,|Honestly,} $thing {reads well|is in good shape|hangs together|is nearly there}{ and I had little to add| and I got through it in one sitting|, much more so than the last round|}."
  - "{I liked|I was glad to see|Nice work on} {how plainly you wrote about|the way you handled|how little fuss you made of|your treatment of} {the awkward bits|the background|$topic|the comparison}."
  - "{This version of|The new draft of|Your take on} $thing is {a lot|far|noticeably} {clearer|tighter|easier to follow} than {I expected|the one I saw before|what we started from}."
  - "{I read|I went through|I've been through} $thing {twice|over a coffee|with a pen in hand|from end to end} and {only have small things|have nothing big|mostly nodded along}."
c_change:
  - "{tightened|rewritten|reordered|shortened|tidied} <c_part>"
  - "{added|put in|worked in} {a line|a short note|a paragraph|a couple of sentences} {on|about} {$topic|where the figures come from|what is left out|what happens next}"
  - "{taken out|cut|dropped} {the repetition|the jargon|most of the footnotes|the old comparison|a page nobody needed}"
  - "{rechecked|corrected|updated|gone back over} {the totals|the dates|the names|the references|the captions}"
  - "{folded in|picked up|dealt with} {$other's comments|the comments from $before.weekday|the last round of notes}"
c_changes:
  - "{I have|I've|Since the last version I have|This time round I've} <c_change>{ and <c_change>|, and left the rest alone|, which took longer than it sounds}."
  - "{The main difference is that|What's new is that|You will see that} I've <c_change>{; the rest is cosmetic|, so the page numbers have shifted| and <c_change>}."
c_progress:
  - "{$other and I|We} {went through|worked through|sat down with|picked apart} <deliverable> on $before.weekday and {got further than expected|cleared most of the open points|found only small things|came out with a much shorter list}."
  - "{By now|As things stand|At this point} <deliverable> is {about half done|roughly two thirds there|in its second draft|finished apart from the checking|with $other for a read}, {which is about where I hoped to be|a little ahead of where I expected|after a slow start|and no surprises so far}."
  - "{Of the|Out of the} {12|14|15|20} {open points|queries|loose ends} {on|around} <topic>, $n are {closed|answered|dealt with} and {the rest look routine|the others are moving|none of the others worries me}."
  - "{Most of my time|A good part of $before.weekday|More time than I'd like} {went on|was spent on|disappeared into} <topic>, {mainly|mostly|largely} {chasing details|reading old mail|getting everyone onto the same version|untangling who had said what}."
  - "$other {has been digging into|has had a first go at|has pulled together the history of|has been asking around about} <topic> and {has a much clearer picture now|thinks it is simpler than we feared|has written up a page of notes|turned up nothing alarming}."
  - "{Our|The latest reading of our} <metric> {has hardly moved|is a touch better|has barely wobbled|is about where it was} <c_lately>, {though it's too early to call that a trend|for whatever one reading is worth|so nothing to read into it}."
  - "{The files|The notes|The records|The working papers} for $project are {finally|now|at last} {in one place|in some kind of order|up to date}, {thanks mostly to $other|after an afternoon of sorting|minus a heap of duplicates}."
  - "{Feedback|The reaction|The first response} {on|to} <deliverable> {has been|was} {friendly|quiet but positive|more detailed than usual|mixed but useful}, with {most questions|the only real question|a few comments} about {timing|wording|the background|<topic>}."
  - "{We have|I have|$other has} {compared|lined up|cross-checked} <deliverable> {with|against} {what is in <system>|the earlier figures|the original request}, and {the gaps are small|they agree|the differences all have an explanation}."
  - "{It has been|It's been} a {quiet|busy|bitty|steady} few days on $project, {with a lot of small jobs and no big ones|mostly reading and checking|and the list is shorter than it was|without much to show for it yet}."
  - "{We spent|I spent|$other spent} {an hour|part of $before.weekday|a long coffee break} {explaining|walking a newcomer through|answering questions on} <topic>, {which showed up two gaps in our own notes|and it was a useful test of whether we understand it|and the questions were better than the answers}."
  - "{The open question|The old argument|A small misunderstanding} {about|over} <topic> {settled itself|came to an end|was cleared up} {on $before.weekday|the other day|at last} when $other {dug out the original mail|simply rang and asked|put the two versions side by side}."
  - "{A first outline of|The skeleton of|A very rough cut of} <deliverable> {now exists|is in the folder|has been started}, {built on what we did last time|with more headings than text|borrowing freely from $other's notes}, and {it already shows where the thin parts are|it is less daunting than a blank page|the shape feels right}."
c_snag:
  - "{The one hiccup was|We had a scare on $before.weekday over|There was a short detour after} {a note|a message|a report} {from $other |}saying that $problem. {That was|It was soon|It got} {sorted out|put right|dealt with}{ and cost us about an hour| with no harm done|, and faster than I expected}."
  - "{We lost|I lost|$other lost} {half a day|a morning|a couple of hours} {to|because of} {trouble with <system>|two copies of the same file|a mail that went to the wrong person|an out-of-date list}, {but the time has been made up|which was annoying but no more|but nothing else slipped}."
  - "{Nothing|Not much} {is stuck|has gone wrong|is keeping me awake} on $project {at the moment|just now|for once}{, touch wood|, which makes me suspicious|, and long may it last}."
c_next:
  - "{Next|From here|After that} {it is mostly|the work is|we're on to} {checking|tidying|filling the gaps in|a last read of} <deliverable>, {which shouldn't be dramatic|and then a breather|with $other doing the first pass}."
  - "{Attention now turns to|The next stretch is about|What remains is mostly} <topic>, {where|and there} {the groundwork is already done|$other knows the history best|I don't expect surprises|we have more notes than answers}."
  - "{Nothing is needed from you|No action for you|You needn't do anything} {on|about} $project; {I just wanted you to have the picture|this is only so that you're not caught out if asked|I am mainly writing it down while I remember}."
c_background:
  - "{For background|In case it helps|For context}, {this came up|the question arose|it started} when $other {was going through|was tidying up|had another look at} <deliverable> {on $before.weekday|the other day|for $project}."
  - "{I did look|I had a look|I searched} {in <system>|through my old mail|in the $project folder} first, {but came up empty|and found three versions that disagree|but the trail goes cold|and only got more confused}."
  - "{I ask because|The reason I ask is that|It only matters because} {I'm writing up|I am trying to summarize|I have to explain} {$topic|the history of $project|where we got to} {for someone new|in a paragraph or two|and would hate to get it wrong}."
  - "$other {thought|reckoned|said} you {were the one to ask|would remember|had been closest to it}, {having dealt with|since you looked after|given your time on} {$topic|$thing|the early part of $project}."
c_explanation:
  - "{It|That|The difference} {comes from|goes back to|is down to} {an early estimate|the first draft|a list|a rough count} that $other {put together|made|worked out} {before the details were known|at the very start of $project|in a hurry}, {and it was carried forward ever since|and nobody thought to revisit it|which was close enough at the time}."
  - "{The two versions|The old and new figures|The two lists} {count|treat|group} {the small items|the extras|the late additions|the leftovers} differently, {so neither is wrong|which accounts for nearly all of the gap|and that is really all there is to it}."
  - "{We tried it|It was done|We started out doing it} {the other way round|in more detail|as two separate pieces} {at first|early on|in the first draft}, {but people kept misreading it|and it doubled the work for no gain|until $other pointed out the overlap}."
  - "{It was|That was} {moved|split out|taken out} {when|after} {we reworked|$other reorganized|we shortened} $thing, {and the cross-reference never caught up|so it now sits at the very end|and the heading should have changed with it}."
c_pointer:
  - "{The workings are|The long version is|You'll find the detail} <c_where>, {if you want to see for yourself|should you ever need it|though it is a dull read}."
  - "$other {knows|remembers|has} {more of the history|the finer points|the original notes} {on|behind} {this|$topic|$thing}{, and tells it better than I do| and is happy to be asked|}."
c_where:
  - "in the $project folder{, under Drafts|, under Working files|, near the bottom|, with the date in the name|}"
  - "{attached to|at the bottom of|linked from} {$other's mail|the mail I sent|the long thread} {from|on} $before.weekday"
  - "in {the team folder|the archive|the shared folder}, {filed under the wrong month|next to <deliverable>|in a folder called Misc}"
c_reason:
  - "{I had two windows open and picked the wrong one|the two files have nearly the same name|I was working from an old copy|I typed it from memory|I was doing three things at once|I read across the wrong line|I was on my phone and in a hurry}"
c_sorry:
  - "{Sorry about that|Apologies|My fault entirely|That one is on me|Sorry for the muddle}{:|;} <c_reason>."
c_thanks:
  - "{Thanks|Thank you|Many thanks|Thanks a lot|Much obliged} for {turning that round so quickly|taking the trouble|the quick answer|spelling it out|looking into it|bearing with me}{ on $project| with $thing|}."
  - "{That's|This is} {exactly|just|precisely} what I {needed|was after|was missing} {for|to finish|to get on with} $thing{, thank you|, thanks|}."
  - "{That|This} {clears it up|makes sense of it|explains a lot|helps no end}, {and saves me|and spares me} {an hour of digging|a wrong turn|bothering $other|an awkward question later}."
c_ok:
  - "{Got it|Ah, right|Makes sense|OK, good|Perfect|Great|Noted|Brilliant|Aha|Right you are|Good to know|Lovely}"
c_ta:
  - "{thanks|thank you|cheers|thanks a million|you're a star|much appreciated|I owe you one|nice one|you saved me there}"
c_back_to:
  - "{Back to|On with|Now for|Returning to|Right, back to} {<deliverable>|<topic>}{ then| I go|, I suppose|, wish me luck|}."
  - "{Now|So now|At last} I can {get on with|finish|stop staring at|face} <deliverable>{ in peace| properly| with a clear head|}."
  - "{I'd better|I should really|Time to} {get back to|make a start on|give some attention to} {<deliverable>|<topic>}{ now| before the day runs out|}."
  - "{I'll|Will} {go and|now} <chore> {while I'm on a roll|before I forget|like a responsible adult|and call it progress}."
c_hey:
  - "{Quick one:|Hey,|Sorry to bother you,|Silly question, but|Before I forget,|While I have you,|Random, but|One small thing:|}"
c_aside:
  - "{I'm|I am|Currently} {knee deep in|buried in|halfway through|wrestling with|squinting at} {<deliverable>|<topic>}{ here|}."
  - "{Been|I've been|Have been} {at|on|stuck in} {<deliverable>|<topic>} {for hours|since I got in|far too long|most of the day}."
  - "{My brain is|My head is} {full of|fried from|spinning with} {<deliverable>|<topic>}{, sorry| today|, so bear with me}."
c_laugh:
  - "{Ha|Haha|Oh no|Amazing|Classic|Oh dear|Incredible|No way|Well then}"
c_treat:
  - "{banana bread|lemon cake|shortbread|baklava|carrot cake|fudge|apple pie|gingerbread|focaccia|chocolate|fruit loaf|popcorn}"
c_dish:
  - "{ramen|dumplings|tacos|pizza|curry|falafel|noodles|lentil soup|risotto|fish stew|lasagne|pho|roast chicken|bibimbap}"
c_eatery:
  - "{The Copper Pot|Little Saigon|Nonna's|The Lantern|Blue Door Kitchen|Saffron House|The Corner Table|Casa Verde|Two Spoons|The Old Bakery}"
c_belonging:
  - "{blue|black|green|striped|red|battered|very nice} {umbrella|scarf|water bottle|notebook|mug|lunch box|pencil case|jacket}"
c_goods:
  - "{desk fan|rain jacket|frying pan|bike light|phone case|reading lamp|yoga mat|coffee grinder|backpack|bath mat|travel mug|plant pot|chess set|doormat}"
c_show:
  - "{that|the new|this odd little} {Danish|Korean|Scottish|Spanish|Australian|French} {crime series|documentary|comedy|podcast|novel|film} about {a lighthouse keeper|a failing restaurant|two sisters and a farm|an art forger|a night train|a village choir|beekeepers|a retired spy}"
c_outing:
  - "{the farmers' market|the botanic garden|the flea market|the photography exhibition|the river path|the old quarry|the book fair|the lake|the science museum}"
c_home_news:
  - "{We|I} {finally|have at last|have just} {painted|cleared out|rearranged|tackled} the {spare room|hallway|kitchen|garage|back bedroom}, {which only took two years|and found three things I'd accused others of losing|and now everything else looks shabby|and my back has opinions about it}."
  - "{The neighbors have|The people upstairs have|Next door has} {got|acquired} {a puppy|a drum kit|an elderly cat|a parrot|a trampoline}, {so it's livelier round here than it was|and we hear all about it|and I am trying to be gracious}."
  - "I {tried|attempted|had a go at} {making|cooking} <c_dish> {from scratch|for six people|without a recipe} {on $before.weekday|the other night} and {it was nearly edible|used every pan I own|have been eating it ever since|set off the smoke alarm}."
  - "I {ran into|bumped into|got talking to} {our old neighbor|someone from school|my first landlord|an old teacher} {at|near} <c_outing>, {who asked after you|who hasn't changed at all|and could not for the life of me remember the name}."
  - "The {washing machine|car|dishwasher|fridge|bathroom fan} {has been making|started making|developed} a noise like {a small helicopter|a bag of spoons|an unhappy goose}, {which stopped the moment someone came to look|and it turned out to be a coin|but a good thump has cured it}."
  - "{I've been|I have been} {hooked on|working my way through|staying up too late with} <c_show>, {which is better than it sounds|and I can't stop|though nothing much happens in it}."
  - "{I've started|I have taken up|I got talked into} {going to <hobby>|walking after dinner|growing herbs on the windowsill|doing the crossword|learning Italian}, {with more enthusiasm than talent|and so far I have kept it up|and am already boring people about it}."
  - "{We went|I went|I took myself off} to <c_outing> {the other day|on a whim|for the first time in ages} and {came home with nothing but sore feet|stayed far longer than planned|got thoroughly rained on|had the place almost empty}."
  - "{Going through|Sorting|While emptying} {a drawer|some boxes|the top shelf} I {found|came across|dug up} {a photo of us at the seaside|a postcard you sent years ago|my old school reports|a tape with your handwriting on it}, {and lost the rest of the evening|and laughed out loud|which I had completely forgotten}."
  - "{Work is|Things at work are|The job is} {busy|steady|much the same|a bit mad} {but I won't bore you with it|and the weeks fly by|in a mostly good way}, {and I'm sleeping well for once|and otherwise I can't complain|and the plants are somehow still alive}."
c_warm:
  - "{It was|So|Really} {good|lovely|nice} to {hear from you|get your news|see your name pop up}, {it made my evening|I read it twice|I needed cheering up|it has been too long}."
  - "{You|Your stories|Your messages} {always|never fail to} {make me laugh|cheer me up|brighten things}, {so keep them coming|and today was no exception|even on a day like this one}."
c_outsider:
  - "{We are|We're} a {small|family-run|growing|fairly new} {outfit|organization|business|team} {based in|just outside|with an office in} $city, {about|with some|now up to} {12|18|25|40|60} people, {and this is new ground for us|and have so far muddled through on our own|with nobody in-house who does this}."
  - "{I was given|I got|We had} your name {from|by way of} {a former colleague|someone who worked with you on $project|a neighbor of ours}, who {spoke warmly of|had good things to say about|was very complimentary about} $me.firm."
  - "{At this stage|For now|So far} we {are only gathering information|are just comparing notes with a few people|have nothing more than an idea}, {so a rough answer is plenty|and nothing is decided|so please don't go to any trouble}."
c_delivery:
  - "{The driver|Our courier|The carrier} {will ring|will text|is to call} {about half an hour ahead|when close by|from the door}, and {the $item can be left at reception|anyone there can sign for the $item|the paperwork is taped to the top box}."
  - "The $item {are packed|will come|go out} in {two|three|four|five} {boxes|cartons|crates}, {each marked $code|none of them heavy|with the packing list in the first}."
  - "{We had|There were} {enough|plenty of|just enough} $item {on the shelf|in the warehouse|at our other depot}, so {it all goes in one shipment|nothing is on back order|there is no need to split it}."
c_article:
  - "{Why|How} {small teams|the best in the field|old hands|newcomers} {get stuck on|think differently about|underestimate|argue about} <topic>: {a reader|our columnist|a twenty-year veteran|this issue's guest} {looks back on|walks through|owns up to} {three attempts and one success|a year of trial and error|a mistake that proved useful}."
  - "We {asked|polled|heard from} {140|212|300|85|460} {readers|members|subscribers} about <metric>. {Barely a third|Just over half|One in five|Most} {said they|told us they} {measure it regularly|trust their own figure|have seen it improve|work it out by hand}, {and the comments were livelier than the numbers|which surprised our editor|much as in our last survey}."
  - "{A short guide to|Ten minutes on|Getting started in|Second thoughts on} <skill>, {written for|aimed at|meant for} {people with no time for a course|those who learned it long ago|the reluctant beginner}, with {a checklist|worked examples|a reading list} {at the end|to print out|from our archive}."
  - "{From the mailbag|Reader's question|Ask the panel}: what {do you do|is the first move|would you say} when <problem>? {Three|Four|Two} {practitioners|old hands|contributors} {answer|weigh in|reply}, {and no two agree|one of them at length|with some feeling}."
  - "{Case study|Field notes|Behind the scenes}: how {a team of five|one regional office|a two-person firm|a group in $city} {rethought|halved the time spent on|stopped dreading} <deliverable>, {and what they would do differently|without buying anything new|using little more than a whiteboard}."
  - "{Tried and tested|On the bench|Reviewed}: we {spent a month with|compared|wore out} {five|six|eight} {kinds|makes|brands} of <supply>, and {the cheapest came second|price told us very little|the winner was not the one we expected}."
  - "{The long read|Interview|Opinion}: {what we lose by hurrying over|the unglamorous history of|in defense of arguing about|what nobody tells you about} <topic>, {as seen by someone who has changed sides|from a writer who started on the shop floor|and why it keeps coming back}."
c_footer:
  - "{You are receiving this|This was sent to you|You're getting this} because {you have an account with|you signed up with|your address is registered with} $firm."
  - "{This is an automatic message|This mailbox is not monitored|Replies to this address are not read}; {help is on the $firm website|the $firm help pages answer most questions|$firm support is reached through your account}."
  - "{Thank you for choosing|With best wishes from everyone at|From the team at} $firm{, $city|}."
c_insight:
  - "{Most of the trouble with|The real cost of|The hard part of} $topic {is in|lies in} {the waiting between steps|the handovers|finding things a second time|not knowing who has the latest word}, {far more than in the work itself|and none of that shows up in any plan|which nobody ever counts}."
  - "{People|We|Busy teams} {tend to|often|so easily} {treat|talk about|think of} $topic as {one big question|a technical matter|something to be finished}, when it is really {a dozen small questions|a matter of who talks to whom|more like weeding a garden|two separate problems with one name}."
  - "{The first version of|An early, ugly draft of|A rough sketch of} {$thing|almost anything} {teaches you more|flushes out more objections|settles more arguments} than {a month of discussion|the polished one ever does|any amount of planning}, {because people finally have something to point at|if you can bear to show it|and it costs an afternoon}."
  - "{Hardly anyone|Nobody outside the team|Not one reader in five} {gets to the end of|reads all of|remembers much of} something like $thing, so {the first few lines do nearly all the work|what gets left out matters as much as what goes in|the questions tell you more than the praise}."
  - "{A number like|Any measure such as|A figure for} <metric> {tells you|shows} {that something happened but never why|what went on a month ago|mostly what was easy to count}, and {the people doing the work usually knew already|the story behind it is the useful half|it is tempting to stop looking there}."
  - "{When|By the time|Whenever} someone {says|reports|notices} that $problem, {the cause is usually weeks old|two other people have quietly worked round it|it is seldom the first sign}, {and blame is the least interesting part|which is oddly reassuring|and it mostly comes down to a missed conversation}."
  - "{Half of|A surprising share of|Much of} the {disagreement|confusion|back and forth} {over|about} $topic {disappears|goes away|turns out to be nothing} once {everyone is looking at the same page|somebody draws it|people say what they mean by the words|you ask what each side is afraid of}."
c_evidence:
  - "{I noticed it|It showed|We saw exactly that} on $project, when {$other and I|two of us|$other and a newcomer} {each spent a morning on|separately redid|both started on} <deliverable> {without knowing about the other|and came to different answers|and only found out over lunch}."
  - "{Looking back through|When I reread|Counting up} {the mail|my notes|the comments} {on|about} <topic>, I found {the same question asked|the same point made|one small detail corrected} $n times, {by different people|in slightly different words|over as many weeks}."
  - "{At my last place|In my first job|Years ago, somewhere else,} we {spent ages on|had a whole binder about|argued endlessly over} <topic>, and {in the end|what I remember is that|as it turned out} {one phone call settled it|the simplest version was the one that lasted|nobody could recall how it had begun}."
  - "{The best hour|The most useful ten minutes|The turning point} {for me on|of} $project {was when|came when} $other {read <deliverable> aloud|asked a very basic question about <topic>|sketched the whole thing on one sheet} and {we all went quiet|three of us realized we'd assumed different things|the list shrank by half}."
  - "{Compare|Think of|Take} <deliverable>, which {went through $n versions|sat untouched for a week|we all dreaded} and then {came together in an afternoon|was finished almost by accident|got no comments at all} {once $other had a look|after one proper conversation|when we stopped polishing it}."
c_doubt:
  - "{Then again|On the other hand|Against that}, {$project may be a special case|I may be generalizing from one bad week|hindsight makes everything look obvious}, and {$other would probably tell it differently|<topic> went well enough without any theory|I have been wrong about $topic before}."
  - "{What I can't work out is|The bit I'm unsure of is|I do wonder} {whether that holds for|how far that applies to|if the same is true of} <topic>, {where there are more people involved|which moves at a different pace|where so much is out of our hands}."
  - "{Of course|Admittedly|To be fair,} it is {easy|simple enough} to say so {on a quiet $today.weekday|from a comfortable chair|after the event}, and {harder|another matter|less so} {in the middle of <deliverable>|with $other waiting for an answer|when three things land at once}."
c_practice:
  - "They {keep|have|swear by} {a single sheet of paper|a battered notebook|a wall of index cards|one shared list} for {everything to do with|open questions on|the history of} <topic>, {and it has outlived two software systems|which looks chaotic and apparently works|and new people learn from it in a day}."
  - "They {once|recently|apparently} {gave|showed|handed} their {equivalent|version} of <deliverable> to {the newest person in the building|someone's teenager|a complete outsider} and {noted every place that drew a frown|got the best comments they'd ever had|cut a third of it as a result}."
  - "They {tracked|timed|logged} {every interruption|each handover|where the hours went} for {a fortnight|one month|$n days} {while working on|around} <topic>, and {were embarrassed by the result|found the delay was mostly their own|say the counting alone changed things}."
