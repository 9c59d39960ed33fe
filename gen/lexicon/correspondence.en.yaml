# Sentences and phrases that mail and chat share. Each entry is a template; see gen/text.py.
# They use the slots of `matter` in gen/noise/exchanges.py; c_delivery also needs $item and $code, c_footer $firm,
# and c_article $public.
c_part:
  - "the {first|last} {page|part}"
  - "the {second|third} {page|part}"
  - "the {table|list|note} {at the top|at the end}"
  - "the {first|second} half"
c_praise:
  - "I {checked|spot-checked} $thing against {my notes|the last version|$other's copy} and {it mostly ties up|found very little to query}."
  - "{Overall|On the whole} $thing {is in good shape|hangs together|is nearly there}{|, and I got through it in one sitting}."
  - "{I liked|I was glad to see} how {plainly|briefly|clearly} $thing deals with $topic."
  - "This version of $thing is {a lot|far|noticeably} {clearer|tighter|easier to follow} than {the one I saw before|what we started from}."
  - "{I read|I went through|I've been through} $thing {twice|over a coffee|from end to end} and {have nothing big|mostly nodded along}."
c_change:
  - "{tightened|rewritten|shortened|tidied} $part"
  - "added {a line|a short note|a couple of sentences} {on|about} {$topic|where the figures come from|what happens next}"
  - "{taken out|cut} {the repetition|the jargon|some items that no longer apply}"
  - "{rechecked|corrected|updated} {the totals|the dates|the names}"
  - "{worked in|dealt with} {$other's comments|the comments from $before.weekday}"
c_changes:
  - "{I have|I've|Since the last version I have|This time I've} <c_change>{, and left the rest alone|, which took longer than it sounds|, and saved it under the same name|}."
  - "{The main difference is that|What's new is that} I've <c_change>{; the rest is cosmetic|; everything on $related is as before|}."
c_snag:
  - "{Separately|Unrelated to all that|On another front}, {$other reported|we heard} on $before.weekday that $problem. {That has been|It has since been} {sorted out|put right|dealt with}{, at the cost of about an hour|, with no harm done to $project}."
  - "{We lost|I lost|$other lost} {half a day|a morning|a couple of hours} on $project {to|because of} {trouble with <system>|two copies of the same file|a mail that went to the wrong person|an out-of-date list}, {but the time has been made up|which was annoying but no more|but nothing else slipped}."
  - "Otherwise nothing {is stuck|is keeping me awake} on $project {at the moment|just now}{, touch wood|, and long may it last|}."
c_background:
  - "{It came up|We noticed} {on $before.weekday|the other day}, when $other and I {were using it for|were checking it against} $sequel."
  - "{I did look|I had a look|I searched} {through my old mail|through my notes on $project} first, {but came up empty|and only got more confused}."
  - "{I ask because|The reason I ask is that|It only matters because} {I'm writing up|I am trying to summarize|I have to explain} {$topic|the history of $project|where we got to} for someone new{, and would hate to get it wrong|}."
  - "$other {thought|reckoned|said} you {were the one to ask|would remember|had been closest to it}, {having dealt with|since you looked after|given your time on} {$topic|$thing|the early part of $project}."
c_pointer:
  - "{The earlier versions of $thing are|My notes on $thing are} <c_where>, {if you want to see for yourself|should you ever need them}."
  - "$other {has more of the history|has the original notes} {on|behind} $thing{, if you want more| and is happy to be asked|}."
c_where:
  - "in the $project folder{, under Drafts|, under Working files|, near the bottom|, with the date in the name|}"
  - "{attached to|at the bottom of|linked from} {$other's mail|the mail I sent|the long thread} {from|on} $before.weekday"
  - "in {the team folder|the shared folder}, {under $project|next to $sequel}"
c_reason:
  - "{I had two windows open and picked the wrong one|I was working from an old copy|I was doing three things at once|I was on my phone and in a hurry}"
c_sorry:
  - "{Sorry about that|Apologies|My fault entirely|That one is on me|Sorry for the muddle}{:|;} <c_reason>."
c_thanks:
  - "{Thanks|Thank you|Many thanks|Thanks a lot|Much obliged} for {turning that round so quickly|taking the trouble|the quick answer|spelling it out|looking into it|bearing with me}{ on $project| with $thing|}."
  - "{That's|This is} {exactly|just|precisely} what I {needed|was after|was missing} {for|to get on with} $project{, thank you|, thanks|}."
  - "{That|This} {clears it up|makes sense of it|explains a lot|helps no end}, {and saves me|and spares me} {an hour of digging|a wrong turn|bothering $other|an awkward question later}."
c_ok:
  - "{Got it|Ah, right|Makes sense|OK|Aha|Good to know|I see}"
c_ta:
  - "{thanks|thank you|cheers|thanks a lot|much appreciated}"
c_hey:
  - "{Quick one:|Hey,|Sorry to bother you,|Silly question, but|Before I forget,|While I have you,|Random, but|One small thing:|}"
c_treat:
  - "{banana bread|lemon cake|shortbread|baklava|carrot cake|fudge|apple pie|gingerbread|focaccia|chocolate|fruit loaf|popcorn}"
c_dish:
  - "{ramen|dumplings|tacos|pizza|curry|falafel|noodles|lentil soup|risotto|fish stew|lasagne|pho|roast chicken|bibimbap}"
c_eatery:
  - "{The Copper Pot|Little Saigon|Nonna's|The Lantern|Blue Door Kitchen|Saffron House|The Corner Table|Casa Verde|Two Spoons|The Old Bakery}"
c_belonging:
  - "{blue|black|green|striped|red|gray} {umbrella|scarf|water bottle|notebook|mug|lunch box|pencil case|jacket}"
c_goods: [
  desk fan, rain jacket, frying pan, bike light, phone case, reading lamp, yoga mat, coffee grinder, backpack,
  bath mat, travel mug, plant pot, chess set, doormat,
  ]
c_show:
  - "{that|a new|an odd little} {Danish|Korean|Scottish|Spanish|Australian|French} {series|drama|comedy} about {a lighthouse keeper|a failing restaurant|two sisters and a farm|an art forger|a night train|a village choir|beekeepers|a retired spy}"
c_outing:
  - "{the farmers' market|the botanic garden|the flea market|the photography exhibition|the river path|the old quarry|the book fair|the lake|the science museum}"
c_outsider:
  - "{We are|We're} a {small|family-run|growing|fairly new} {organization|business} {based in|just outside} $city, {with about|now up to} {12|18|25|40|60} people, {and this is new ground for us|and have so far muddled through on our own|with nobody in-house who does this}."
  - "{I was given|I got|We had} your name {from|by way of} {a former colleague|someone who worked with you on $project|a neighbor of ours}, who {spoke warmly of|had good things to say about|was very complimentary about} $me.firm."
  - "{At this stage|For now|So far} we {are only gathering information|are just comparing notes with a few people|have nothing more than an idea}, {so a rough answer is plenty|and nothing is decided|so please don't go to any trouble}."
c_delivery:
  - "{The driver|Our courier} {will call|will text} {about half an hour ahead|when close by|from the door}, and {the $item can be left at reception|anyone there can sign for the $item|the paperwork is taped to the top box}."
  - "The $item {are packed|will come|go out} in one consignment, {marked $code|with the packing list on top}."
  - "{We had|There were} {enough|plenty of|just enough} $item {on the shelf|in the warehouse|at our other depot}, so {it all goes in one shipment|nothing is on back order|there is no need to split it}."
c_article:
  - "{Why|How} {small teams|the best in the field|old hands|newcomers} {get stuck on|think differently about|underestimate|argue about} $public: {a reader|our columnist|a twenty-year veteran|this issue's guest} {looks back on|walks through|owns up to} {three attempts and one success|a year of trial and error|a mistake that proved useful}."
  - "We {asked|polled|heard from} {140|212|300|85|460} {readers|members|subscribers} about <metric>. {Barely a third|Just over half|One in five|Most} {said they|told us they} {measure it regularly|trust their own figure|have seen it improve|work it out by hand}, {and the comments were livelier than the numbers|which surprised our editor|much as in our last survey}."
  - "{A short guide to|Ten minutes on|Getting started in|Second thoughts on} <skill>, {written for|aimed at|meant for} {people with no time for a course|those who learned it long ago|the reluctant beginner}, with {a checklist|worked examples|a reading list} {at the end|to print out|from our archive}."
  - "{From the mailbag|Reader's question|Ask the panel}: what {do you do|is the first move} when <problem>? {Three|Four|Two} {practitioners|old hands|contributors} {answer|weigh in|reply}, {and no two agree|one of them at length|with some feeling}."
  - "{Case study|Field notes|Behind the scenes}: how {a team of five|one regional office|a two-person firm|a group in $city} {rethought|halved the time spent on|stopped dreading} <deliverable>, {and what they would do differently|without buying anything new|using little more than a whiteboard}."
  - "{Tried and tested|On the bench|Reviewed}: we compared <supply> from {five|six|eight} suppliers, and {the cheapest came second|price told us very little|the winner was not the one we expected}."
  - "{The long read|Interview|Opinion}: {what we lose by hurrying over|the unglamorous history of|in defense of arguing about|what nobody tells you about} $public, {as seen by someone who has changed sides|from a writer who started at the bottom}."
c_footer:
  - "{You are receiving this|This was sent to you|You're getting this} because {you have an account with|you signed up with|your address is registered with} $firm."
  - "{This is an automatic message|This mailbox is not monitored|Replies to this address are not read}; {help is on the $firm website|the $firm help pages answer most questions|$firm support is reached through your account}."
  - "{Sent by|From the team at} $firm."
c_headway:
  - "{Of the|Out of the} {12|14|15|20} {open points|queries|loose ends} on $related, $n are {closed|answered|dealt with} and {the rest look routine|the others are moving|none of the others worries me}."
  - "{A good part of $before.weekday|More time than I'd like} went on $related, {mainly|mostly} {chasing details|reading old mail|getting everyone onto the same version}."
  - "$other {has been digging into|has pulled together the history of|has been asking around about} $related and {has a much clearer picture now|has written up a page of notes|turned up nothing alarming}."
  - "{The files|The notes|The records} for $project are {finally|now} {in one place|in some kind of order}, {thanks mostly to $other|after an afternoon of sorting|minus a heap of duplicates}."
  - "{We|I|$other} spent {an hour|part of $before.weekday} {walking a newcomer through|answering questions on} $related, {which showed up two gaps in our own notes|and the questions were better than the answers}."
  - "{The old argument|A small misunderstanding} {about|over} $related {came to an end|was cleared up} {on $before.weekday|the other day} when $other {dug out the original mail|simply called and asked}."
  - "$other {sat in with|spent a morning with} the people who deal with $related day to day, and {came back with $n things we had not thought of|says that our picture is about right}."
  - "{Questions about|Messages about} $related have {tailed off|dropped to one or two a week} since $other {wrote a short explanation|went around and explained things in person}."
  - "We {compared notes on|talked through} $related with {another team|people who did something like $project last year}, who {had hit the same snags|were generous with their old files}."
c_interest:
  - "{I ask because|Only asking because|Just curious, since} {it feeds into|some of it ends up in|I'll need it for} $sequel."
  - "{I'm on|I'm looking at|I'm working on} $related {at the moment|this week}, {so it may affect me|and the two overlap}."
  - "$other {was asking|wondered too} {on $before.weekday|earlier}, {while we were talking about $related|over $sequel}."
