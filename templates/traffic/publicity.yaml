conversations:
  - - a: The designer wants to replace the rotating banner on the home page with one still picture. Any objection?
    - b: None. Approved. I have never stayed on that page long enough to see the third slide.
  - - a: Can I get an OK on rounded corners for the new business cards? The sample feels nice.
    - b: OK by me, provided they still fit the little desk holders.
    - b: Taking back my OK on the rounded business cards. I put one next to our square logo and it looks like a playing card.
    - a: Square it is. I hadn't told the printer yet.
  - - a: Correction on our trade show booth number. I said 418 and it is 481.
    - b: Is that spot better or worse for us?
    - a: Better, I think. One aisle farther from the entrance but right across from the coffee.
  - - a: Hold the newsletter crossword, please. Seven across has two answers and one of them is rude.
    - b: Oh no. I see it now. I'll write a new clue.
    - a: The new clue works, so the hold on the crossword is off. Go ahead.
  - - a: The chamber wants to know if we'll lend them our giant scissors for the bakery's ribbon cutting.
    - b: Since when do we own a pair of giant scissors?
    - c: Since our own ribbon cutting. They're behind the easels. Go ahead and lend them, they barely cut anyway.
  - - a: A reporter from the business weekly would like two sentences on how the neighborhood has changed since we moved in.
    - b: Leave the neighborhood quote with me. I remember when the only lunch around here came from a gas station.
  - - a: I'm withdrawing our entry for the best lobby award. I looked at the previous winner and they have a waterfall.
    - b: There's a category for lobbies under 600 square feet. Did you see that?
    - a: I did not. The lobby award entry stands after all, in the small category.
  - - a: Navy or natural canvas for the tote bags? Both samples are $3.40 apiece.
    - b: Navy. The natural one got a mark on it just coming up the stairs.
    - c: Navy for me too, and the longer handles if there's a choice.
  - - a: We have a dispute in the company history over whether the first office was above a barber or a shoe repair.
    - b: I was always told barber. There's a striped pole in the photograph.
    - c: The library's street directory has both at that address. They shared a door.
  - - a: Stop the scheduled post with the group photo on the front steps. Half the back row is mid-blink.
    - b: Stopped the front steps post. There are eleven other frames, so one of them must have everyone's eyes open.
  - - a: The scout troop has fourteen children and I'd set a limit of twelve for their tour. Split them?
    - b: I'd make an exception for the scout tour. They're bringing four adults, and nobody wants to be in the group of two.
  - - a: They've asked me to moderate the small business panel instead of sitting on it. Is that a compliment?
    - b: It means they think you can stop people talking. I'd say yes.
    - a: I said yes, and they're sending me a little bell.
  - - a: Who took the map off the contact page? All I get now is a gray box.
    - b: That was me. I thought it was slowing the page down.
    - a: Could you put the map back? It's the only thing that shows which side of the tracks we're on.
    - b: The map is back on the contact page, a bit smaller.
  - - a: Brochure cover proof is here in gloss and matte. I'm ready to sign off on matte.
    - b: Agreed. The gloss one shows every thumbprint and I only held it for a minute.
  - - a: Wrong number in the association directory listing. They have us down as members for 12 years and it's 21.
    - b: Is it too late to amend the directory listing?
    - a: Too late for the printed one. They fixed it online while I was on the phone.
  - - a: The videographer sent three music choices for the welcome video. Piano, ukulele, or something he calls corporate uplift.
    - b: Piano, please, and quieter than he has it.
    - c: I liked the ukulele for about twenty seconds. Piano is fine.
  - - a: I'm canceling the branded stress balls. The sample smells so strongly of rubber that I've had to shut it in a drawer.
    - b: No argument on the stress balls. I could smell that thing from the hall.
  - - a: With effect from the next issue, the newsletter goes from three columns to two. The lines were breaking every four words.
    - b: Good. Does the change cost us any room?
    - a: About half a page, and most of that was clip art.
  - - a: The show organizers will rent us a ficus for the booth at $85. Yes or no?
    - b: No to the ficus. We have ten feet and three people to fit in it.
  - - a: Can I sign off on the reversed logo, the white one for dark backgrounds?
    - b: Hold the white logo a moment. At small sizes the thin line under the name disappears.
    - a: The designer thickened the line. I've printed it at half an inch and it's all there.
    - b: Then the white logo is approved. Thanks for checking it.
  - - a: Somebody left a comment on our page asking if we're the same company that sells garden sheds.
    - b: Third time that's happened. The shed people have our name with one extra letter.
    - a: I answered nicely and pointed him their way. They do look like good sheds.
  - - a: I told the college we'd do a forty minute guest lecture. On second thoughts, that's a long time to hold sophomores.
    - b: Make the lecture twenty and bring something they can pass around. The questions will fill the rest.
  - - a: The community award form has a limit of 500 words and my draft is 740.
    - b: Drop the opening section. You don't get to the park cleanup until the second page.
    - a: That got it to 496, and annoyingly it reads better.
  - - a: Are we keeping the bound guest book in the lobby? There are three blank pages left.
    - b: Yes, go ahead with a second volume. People do leaf through it while they wait.
  - - a: The radio station wants to record the interview in our conference room rather than their studio.
    - b: Fine with me, but that wall clock ticks like anything.
    - c: I'll take the battery out beforehand and put it back when they've gone.
  - - a: I'd like to reinstate the recipe corner in the newsletter. Four people have asked where it went.
    - b: Approved, as long as somebody cooks the thing first. The banana bread ran with no flour in it.
  - - a: Gray backdrop or the brick wall for the new portraits? The photographer can do either.
    - b: Brick. Gray makes us all look like passport pictures.
    - b: Changing my vote on the portrait backdrop to gray. I went and looked, and the brick has a drainpipe right at head height.
  - - a: The chamber is redrawing its cartoon map of downtown and we've been put behind a tree.
    - b: To be fair, we are behind a tree.
    - a: True, but the illustrator has agreed to make it a shorter one.
  - - a: Does anybody mind if I take the chat bubble off the website? It pops up over the menu on phones.
    - b: Go ahead. The only conversation it ever had was with me, testing it.
  - - a: Correction to the history timeline. The company has moved three times, not four. One of those was just the street being renamed.
    - b: That explains why the two buildings looked so alike in the pictures.
  - - a: The pen samples are in. The 62 cent one skips and the 90 cent one is lovely.
    - b: Then the 90 cent one. If it has our name on it I want it to write.
    - c: Blue ink, if anybody's counting votes on that.
  - - a: I approved the prize wheel for the expo booth a bit hastily. How loud is it?
    - b: Like a playing card in bicycle spokes, only bigger.
    - a: Then I withdraw my approval of the prize wheel. We'd be standing beside it for eight hours.
  - - a: The association asked whether we'd prefer their magazine in print or online only.
    - b: Print, one copy. It gets read in the kitchen, and the online one doesn't get read anywhere.
  - - a: Is the watermark staying on the letterhead? It comes out as a gray smudge on a photocopy.
    - b: I'm fond of it, but I've seen the smudge. Leave the watermark question with me and I'll try a lighter one.
  - - a: The drone shot of the building is beautiful except for the lawn chair on the roof.
    - b: Whose lawn chair is that, and how long has it been there?
    - c: The landlord's, apparently. The editor can paint it out, so I've told her to go ahead.
  - - a: Our profile picture gets cropped to a circle and it cuts off both ends of the name.
    - b: Use just the symbol. The name is printed right beside it anyway.
    - a: Changed the profile picture to the symbol alone. Much tidier.
  - - a: Can anyone cover for me on the slide clicker during the keynote rehearsal? I want to listen from the back row.
    - b: I'll click. Just nod or something when the speaker wanders off the script.
  - - a: The trade magazine sent our profile over for fact checking. They describe the building as sprawling.
    - b: I wouldn't dispute sprawling. It's the nicest thing anybody has said about it.
  - - a: The deadline for the design award has been extended by ten days, so the display boards can be redone properly.
    - b: Good. The glue was showing on two of them.
    - a: I'm redoing all four boards so they match.
  - - a: I want to reverse the visitor tour so it ends at the old photographs instead of starting there.
    - b: Why, are people getting stuck at the photographs?
    - a: Every time. Fifteen minutes gone before we've left the first hallway.
    - b: OK, try it backward with the next group and see.
  - - a: Please hold the pocket folders. The slit for the business card is cut for a vertical card and ours are horizontal.
    - b: Caught it in time. The printer had only made the one dummy folder and is recutting the slit.
  - - a: Our most visited web page, after the home page, turns out to be the one about parking.
    - b: By how much? I spent ages on the values page.
    - a: Parking had 1,140 visits. I'll tell you the values number in private.
  - - a: The chamber's raffle needs a basket from us. I was thinking local coffee, two mugs and a jigsaw.
    - b: Sounds right. Keep the raffle basket to about $60 so we don't show up the florist.
  - - a: I said no to captions burned into the short videos, and I'm taking that back. I just watched one in a waiting line with the sound off.
    - b: Glad to hear it. I had quietly made a captioned set already.
  - - a: Do we want the umbrellas with the logo on one panel or on four?
    - b: One. I'd like people to be willing to open them in public.
  - - a: The association wants to rename itself an alliance. Members get a vote.
    - b: Would anything else change, or is it just the word?
    - a: The word and the lapel pin, as far as I can tell.
    - c: Then I'm for leaving it alone. I finally learned the initials.
  - - a: The retractable banner won't retract. It's been standing in the corner of my office since the last show.
    - b: There's a pin in the base that resets the spring. Leave the banner with me, I've done it before.
  - - a: May I use the founder's handwritten shopping list in the history booklet? It's on the back of the first logo sketch.
    - b: What's on the list? Anything the family would find embarrassing?
    - a: Eggs, thumbtacks, and the word courage with a question mark.
    - b: Approved. Give that sketch a full page, both sides.
  - - a: Wrong figure in my note about newsletter readers. I wrote 4,300 and the real number is 430.
    - b: I did wonder. I was about to start taking more care over my column.
  - - a: The stock photo on our About page is also on a dentist's billboard by the highway.
    - b: The laughing woman with the folder? I knew I'd seen her somewhere.
    - c: I've swapped her for a picture of our own front door until we have something better.
  - - a: The panel organizer wants a fun fact for my introduction and I've got nothing.
    - b: You keep bees. That's the definition of a fun fact.
    - a: Kept. They left. But I suppose I can say that.
  - - a: A student paper wants to photograph our old neon sign for a piece on local lettering.
    - b: Go ahead, with pleasure. Warn them that the second letter takes a minute to warm up.
  - - a: The runner-up plaque came with our name misspelled. Do we ask for a new one?
    - b: Yes, I'd ask. It's only the brass plate, and that unscrews.
    - a: They were mortified. A corrected plate for the plaque is being engraved now.
  - - a: I canceled the lanyards because I thought we had a full carton. That carton is extension cords.
    - b: So are the lanyards back on or not?
    - a: Back on. I've reinstated the lanyards, 200 in green, same artwork.
  - - a: Could we stop putting nine hashtags under every post? They're longer than the posts.
    - b: I'll try two on the next few and see if anyone notices.
  - - a: The visiting group from our sister city would like to present us with a small gift at the end of their tour.
    - b: Then we need something to hand back, and not a keychain.
    - c: There's the framed print of the old bridge. It would fit in a suitcase.
  - - a: The large print brochure runs to twelve pages instead of eight. Is that acceptable?
    - b: Of course. Approved at twelve pages. Shrinking it to fit would defeat the purpose.
  - - a: The search box on our site returns nothing if you type our own name into it.
    - b: The developer says it skips any word that appears on every page.
    - a: Logical, I suppose. He's adding an exception for the name.
  - - a: Are we doing matching shirts in the booth, or just name badges?
    - b: Shirts, please. Last time I spent ten minutes pitching to one of our own people.
    - c: Fine, but not the orange. We were mistaken for parking staff.
  - - a: The chamber newsletter wants us for its member spotlight. Three hundred words and one picture.
    - b: Go ahead. Could the picture have people in it this time? They've run our front wall twice.
  - - a: I'm amending the caption on the big picnic photo. The man with the tongs was never an employee.
    - b: Then who was he? He's in about six of them.
    - a: A neighbor who liked to grill. He'll be listed as a friend of the company.
  - - a: The association's photo contest allows three entries per member and we have five good ones.
    - b: Drop the stairwell and the sunrise. Everyone will send a sunrise.
    - b: On second thoughts, keep the stairwell in the photo contest and drop the close-up of the keys.
  - - a: Do I have approval to retire the tagline from the envelopes? It's the one from two taglines ago.
    - b: You do. Plain name and return address on the next printing will be fine.
  - - a: The podcast host has sent her questions and number six is about our biggest mistake.
    - b: Tell the one about the mascot costume. It's true and nobody gets hurt.
  - - a: Hold off on the water bottles. I ran the sample through my dishwasher and the logo came off in one piece.
    - b: They can etch it instead of printing it, for 55 cents more each.
    - a: Etched is good. Go ahead with the water bottles on that basis.
  - - a: I nearly deleted our old video channel, then saw that the clip about folding a road map has 9,000 views.
    - b: Why did we ever make a clip about folding a road map?
    - a: To test the camera, I'm told. The channel stays.
  - - a: The tour headsets pick up the yoga studio next door on channel two.
    - b: That explains why the last group was so calm.
    - c: I've changed all eight tour headsets to channel five and tested them on the stairs.
  - - a: The judges for the service award want a two minute video as well as the essay.
    - b: Is that a rule of the contest or just encouraged?
    - a: Encouraged, in bold type. I'm treating it as wanted and borrowing a tripod.
  - - a: My conference talk is down in the program as Lessons Leaned. Should I ask for a correction?
    - b: Ask, but I bet you'd get a bigger audience with the typo.
  - - a: The press release about the new garden beds says we are thrilled three times.
    - b: Keep one thrilled, change one to pleased, and cut the last sentence altogether.
    - a: Done, and the garden release now fits on a page.
  - - a: The booth next to ours wants to share a charging table across the line between us.
    - b: I like it. People stand still for ten minutes when their phone is plugged in.
    - a: The floor manager has given the shared table his OK, so we're on.
  - - a: The historical society would like to borrow our first typewriter for an exhibit on office life.
    - b: Happy to lend it. Does it still have the sticky letter e?
    - a: It does, and the curator was delighted about that.
  - - a: I had ruled out a pets page in the newsletter, but I've now been sent nineteen unsolicited dogs.
    - b: And one tortoise. Mine. I'd like that noted.
    - a: All right, I take back my no on the pets page. One issue, tortoise included.
  - - a: The code on the back of the rack card scans to a page that no longer exists.
    - b: Don't pulp them. I can point the old address at the new page.
    - a: Just tried it and it works. That saves 800 rack cards from the recycling.
  - - a: The chamber has us down for hole fourteen at its mini golf fundraiser. We get to decorate it.
    - b: Is that the windmill? I've always wanted the windmill.
    - a: The windmill went to the bank. We have a ramp and a small pond.
direct:
  - Your elbow is in the new home page picture, far left, next to the plant. It is a perfectly good elbow and we're leaving it in.
  - I left one of the sample notebooks on your desk. The logo is stamped upside down on that one, so it's yours to keep.
  - Taking back what I said about the newsletter masthead being too green. It was my monitor. On paper it looks just right.
  - Thanks for pointing that lost visitor toward the lobby. He was the speaker from the chamber, and he had been around the building twice.
  - I told you the history booklet would be 32 pages. Correction, it's 36. Somebody found another shoebox of photographs.
  - The man on the ladder in the hallway is the photographer checking the light. He's only shooting the ceiling beams, so no need to tidy anything.
  - My panel went fine, since you were kind enough to wish me luck. One question from the floor, and it was really more of a memoir.
  - I said the branded socks were canceled. They're going ahead after all, because the knitter worked out how to do the lettering around the ankle.
  - We didn't place in the association's website awards. The winner has an animated otter, and having seen it I can't dispute the result.
  - The big black case by the copier is the booth backdrop, and it's mine. I know it's an eyesore. I'm finding it a closet.
  - You were right that the brochure had the page numbers out of order. The printer stopped the run at forty copies and I have all forty.
  - In case you saw the television van outside, they weren't here for us. They needed somewhere to park while they filmed the sinkhole on the next block.
  - I've withdrawn my idea of a daily post from the office goldfish. I wrote four and found I had nothing more to say on his behalf.
  - The kindergarten class sent thank-you drawings after their tour. Nearly all of them are of the vending machine. They're up in the kitchen.
  - I finally signed off on the thank-you cards with the small embossed logo. Cream won over white, by about as much as cream ever does.
  - The mints in the logo tins are fair game. We had sixty left over from the expo and I'm not boxing them up again.
  - Wrong number from me earlier about the open house. We had 86 visitors, not 68. I swapped the digits copying from the tally sheet.
  - The video crew is done with the stairwell and the cables are gone. All that, and I'm told it will be four seconds of the finished film.
  - I have put the logo doormat on hold. It struck me that I didn't want to watch people wipe their feet on it.
  - That magazine with our write-up is on the lobby table now. We're on page 47, under an advertisement for gutters, and it's a kind piece.
letters:
  - subject: Website menu
    body: |-
      I have signed off on the shorter menu for the website. We go from eleven headings across the top to five. Nothing is being thrown out, but several pages that each had a heading to themselves will now sit together under About Us.

      The designer tested it on six people from her building who had never heard of us. All six found our street address in under ten seconds. On the present site, two of them gave up.
  - subject: Correction
    body: |-
      In my note about the regional expo I said our booth would be ten feet by twenty. That was the wrong number. It is ten by ten, as it has always been, and I was reading the line for the exhibitor below us.

      This means the sofa idea is withdrawn. We will have the counter, two stools and the backdrop. My apologies to the two people who had already been out measuring the sofa.
  - subject: The blue in the logo
    body: |-
      I laid a business card, a mug, a brochure and a cap side by side on my desk and counted four different blues. One of them is frankly purple. It seems each printer has been matching to whatever the previous printer produced.

      The designer has gone back to the original artwork and picked out the true shade. Everything we have now will be used up as it is, and the color should drift back together as things are reprinted.
  - subject: Update
    body: |-
      The oral history recordings are going ahead after all. I had canceled them when the library told us its recording booth was being torn out, but a volunteer there has a portable kit and is willing to visit people in their homes.

      Seven retirees have agreed so far. The first conversation was meant to last half an hour and ran for nearly three, with a break for pie. We will get transcripts, and the library will keep a copy in its local collection.
  - subject: Finalists for the good neighbor award
    body: |-
      We have made the last three for the chamber's good neighbor award, alongside a hardware store and a dance school. The nomination came from the residents' group on the next street, and none of us knew about it until the letter arrived.

      They mention the litter pickups and letting the block party use our outside faucet. I would not have thought of either as award material. Whatever the judges decide, I have written to the residents to thank them.
  - subject: Second thoughts
    body: |-
      I approved the script for the company video a little too quickly, and I am taking that approval back. It looked fine on the page. Then I read it aloud in the car and could not get through the sentence about our passion for excellence.

      The producer has been very decent about it. Her suggestion is to drop the narrator entirely and have three or four people say in their own words what they like about the town. No filming had been done, so nothing is lost.
  - subject: Newsletter name stays
    body: |-
      The contest to rename the newsletter drew 27 suggestions, of which nine were puns and two could not be printed. When the shortlist went to a vote, the existing name beat all of them by a wide margin.

      So the old name stands after all. I had promised a box of doughnuts to the winner, and since nobody can remember who came up with the name in the first place, the doughnuts went to the kitchen.
  - subject: One more thing
    body: |-
      I forgot to mention that the branded flashlights are on hold. The samples are bright and solid, but the battery is sealed in, so when it runs down the whole thing goes in the trash with our name on the side.

      I have asked to see a version that opens. If it comes in under $5 apiece I will probably go ahead with that. If not, I am content to have no flashlights at all.
  - subject: Architecture students' visit
    body: |-
      A class of architecture students came through to sketch the building, which their instructor describes as a very honest example of its type. I have decided to take that well. They spent most of their time on the back staircase and got quite excited about the handrail.

      They were quiet and tidy, and several of them remarked on how friendly everyone was. The instructor has promised us copies of the best three drawings, and I plan to frame them for the landing.
  - subject: A small change
    body: |-
      With effect from the next issue, my column at the front of the newsletter moves to the back page and is cut to 200 words. This is my own idea. I watched somebody open the last issue in the kitchen and turn straight past me to the photographs, and I realized I do the same with every newsletter I get.

      The front page will go to whichever story has the best picture. The editor agreed rather faster than I expected.
  - subject: What the reporter wanted
    body: |-
      Some of you noticed a woman with a notebook in the lobby, and I gather there are theories. She writes the local paper's column on street trees, and she came about the big oak by our entrance, which may be the oldest on this side of town.

      She measured it at just over thirteen feet around. I told her what little I know and gave her a photograph in which it appears behind the original staff. We may get a mention in the last paragraph.
  - subject: Association chapter merger
    body: |-
      Our chapter of the trade association has voted to merge with the one to the north, 41 in favor and 9 against. Both had been struggling to fill a room, and speakers were getting harder to attract.

      I voted for it. The only real dispute was over whose banner to keep, and that took longer than the merger itself. The two will hang side by side until somebody designs a new one, which I expect to be a good long while.
  - subject: Following up
    body: |-
      I said I would find out why our social media following jumped by 600 overnight. It was not the post about the new signage, much as I wanted it to be. A popular bird account shared our picture of the hawk on the parking sign.

      About 200 of the newcomers have since drifted off on discovering that we are not mainly about hawks. The rest seem willing to wait. I do not intend to change what we post, but I am keeping a camera by the window.
  - subject: Spanish edition of the brochure
    body: |-
      The Spanish edition of the general brochure has my approval and is with the printer. The text runs about a fifth longer than the English, so the designer dropped one photograph rather than shrink the type.

      Two colleagues read the translation independently and both stopped at the same place, where our slogan had come out as something a mattress store might say. The translator agreed and came up with a better line. I now slightly prefer it to the original.
  - subject: Change of plan
    body: |-
      I have withdrawn from the debate at the association's conference. When I agreed, the subject was whether small firms need a printed brochure, and I had opinions. It has since been changed twice and is now about the future of everything.

      The organizers took it well and have given me a roundtable instead, eight chairs and no microphone, on the original subject. That suits me much better, and the notes I had made will not go to waste.
  - subject: Time capsule
    body: |-
      The research for the company history has turned up a memo saying that a time capsule was buried near the flagpole. It lists the contents as a staff photograph, a newspaper, a necktie and a letter to the future.

      The difficulty is that the flagpole has been moved at least once, and the likeliest old site is under the sidewalk. The landlord has said no to digging, which I think is reasonable. The booklet will print the memo and say the capsule is nearby.
  - subject: Back on
    body: |-
      The wall calendar giveaway is reinstated. I dropped it on the theory that everybody has a phone, and I have since heard from a surprising number of people who have a nail in the wall waiting for it. One of them sent a picture of the nail.

      We will print 250 instead of the old 500, with photographs of local bridges taken by our own staff. The squares will be larger, since the main thing I learned is that people write in them.
  - subject: Photographs on the history wall
    body: |-
      The framed photographs along the main corridor are coming down for a short while to be scanned. The ones nearest the window have faded so badly that one group of founders is now mostly hats.

      Good copies will go back in the same frames and the same order, and the originals will be stored flat in a dark box. The framer tells me there is often writing on the backs, so we may finally learn who some of these people are.
  - subject: Quick note
    body: |-
      The chamber asked if we would put a float in its parade, and I said yes in a moment of enthusiasm. I have now learned what is involved in a float, and I have taken that back.

      We will have a walking group with a banner instead. Six people have already volunteered, along with a wagon and a well-behaved beagle. The chamber has placed us behind the middle school band, so nobody will be expected to make conversation on the route.
  - subject: Results of the booth survey
    body: |-
      We asked everybody who stopped at our trade show booth what had made them stop, and 112 people answered. Thirty-eight already knew us, 29 liked the large photograph, and 24 wanted to sit down. The remainder were looking for somebody else.

      Nobody mentioned the looping slide show, which took longer to make than everything else combined. I am dropping the screen from the next show and using the space for a second large photograph and another chair.
  - subject: Where this stands
    body: |-
      The proposal to shorten our web address is on hold. The short version belongs to a man who registered it for his bowling team, and he has suggested $7,500 as a starting point for parting with it.

      I do not think six fewer letters are worth that. I have thanked him and wished the team well. Our present address works, it is on everything we have ever printed, and people mostly find us by searching anyway. I doubt we will hear from him again.
  - subject: Library talk
    body: |-
      My talk at the public library on how a local business gets started drew nineteen people, which the librarian assures me is a crowd. The projector would not speak to my laptop, so I did it without slides and it was probably the better for it.

      The best question came from a boy of about ten, who wanted to know who picked the name and whether anybody had argued. They have asked me back, and I have said yes.
  - subject: An amendment
    body: |-
      I have had to amend our entry for the green business award. We said the new planting along the fence included 140 native shrubs. The gardener has walked the row and makes it 104, so either I swapped two digits or the rabbits have been busy.

      The organizers thanked me and said it makes no difference to the scoring. I would still rather they heard it from us than from a judge with a clicker. The rest of the entry stands as written.
  - subject: Tour stickers
    body: |-
      The new souvenir stickers for tour visitors have arrived, and they replace the clip-on badges that the school groups kept taking home by accident. They are round, about three inches across, and say I Took the Tour above a drawing of the building.

      We tried four adhesives on a wool sweater, a fleece and a suede jacket, all mine. The one I approved stays on for an hour and comes off clean. The jacket is recovering from one of the others.
  - subject: For the record
    body: |-
      The business journal has printed a correction to its piece about us. The original said the company was founded by two brothers. They were in fact cousins, and the family has been quite firm with me on the point.

      The correction is three lines at the foot of page two, and the online version has been changed. The reporter was gracious, and the rest of her article was accurate and generous, so I have sent her a note to say so.
  - subject: Retiring the second account
    body: |-
      It turns out we have had two pages on the same social network, one that we run and one that was set up long ago by somebody's nephew. His had the old logo, a single post saying hello, and slightly more followers than ours.

      After some back and forth the network has agreed to merge them. The followers carry over and the old logo disappears. I asked whether the hello could be kept, for sentimental reasons, and it cannot.
  - subject: Decision
    body: |-
      I have been going back and forth on the typeface for the stationery, and I am stopping now. We are keeping the one we have. The designer showed me three alternatives, all handsome, and when she shuffled the sheets I picked out our current one as my favorite without recognizing it.

      She will make the address line one point larger and move it up from the very edge of the page, where some printers clip it. That is the entire redesign.
  - subject: Chamber mentoring breakfasts
    body: |-
      I have been sitting in on the chamber's breakfasts for people starting their first business, and I am enjoying them more than I meant to. My table has a dog groomer, a woman who repairs accordions and two friends with a dumpling cart.

      I am supposed to be the one giving advice, but mostly I listen. The accordion repairer has a better website than ours and built it in one evening. The chamber wants to run another round and I have told them to count me in.
  - subject: Not going ahead
    body: |-
      The virtual tour of the building is canceled. We had a trial done of the lobby and one corridor, and the result lets you glide about like a ghost, looking closely at our carpet. Two of the people who tried it felt queasy.

      The full version would have been about $2,200. I would rather have eight good still photographs on the website, and the same photographer is happy to do those. The trial version has been taken down.
  - subject: Old logo shirts
    body: |-
      We found three cartons of polo shirts with the previous logo behind the booth cases. My first thought was to have them recycled, and I had given the OK for that. I have withdrawn it, because word got around and it seems the old logo is now considered vintage.

      The shirts are on the table in the break room for anyone who likes them. They are nearly all extra small or triple extra large, which is presumably how they came to survive.
  - subject: Some news
    body: |-
      The association's magazine has accepted the article I wrote about keeping a company archive in a broom closet. They have cut it from 1,800 words to 1,100 and changed the title, and I have signed off on their version with only minor sulking.

      They wanted a picture of the closet, so it has been tidied for the first time in living memory. I get two free copies. One will go in the lobby and the other, naturally, in the closet.
  - subject: Judging the student pitch contest
    body: |-
      I spent a few hours on the judging panel for the high school's business pitch contest. There were twelve teams, with a limit of four minutes each, and every one of them finished on time, which I have never seen adults manage.

      The winners proposed a service that reunites lost gloves. I had a different team first, but the other two judges talked me around and I am glad they did. The school gave each of us a potted cactus. Mine is on the windowsill.
  - subject: Please disregard
    body: |-
      A test copy of the newsletter went to the whole staff list instead of just to me. You will know it by the headline, which reads Big Headline Goes Here, and by the same picture of a duck appearing five times.

      Nothing in it is real, and there is nothing to be done about it. The proper issue is still being laid out. Several people have told me it was the most enjoyable one so far, and the editor is thinking about keeping one duck.
  - subject: Film crew request
    body: |-
      A small film company asked to use the outside of our building in a movie, where it would play a police station. I gave a provisional OK, since they wanted only a few shots of an actor going up the steps.

      They have now withdrawn the request, having found a building that looks more like a police station. I believe it is a former police station. The location scout was complimentary about our steps and says she is keeping the pictures for future use.
  - subject: As promised
    body: |-
      Here is the outcome on the testimonials page. I had it taken off the website because the newest quotation was old enough to praise our fax response. It has now been put back with six fresh ones, each read and approved by the person who said it.

      I kept them short and did not improve anybody's grammar. My favorite says only that we are nice people and easy to park at. The designer wanted that one last, and I have moved it to the top.
paragraphs:
  - >-
    I have approved the new wording for the page people see when they follow a broken link on our site. It used to say Error and a number. It now apologizes and points to the home page. I turned down the cartoon of a sad stapler.
  - >-
    The trifold brochure has been folded the wrong way for two printings, so that the back panel greets you first. Nobody noticed, including me. The printer has a corrected sample taped to his machine and the next batch should open as intended.
  - >-
    I am taking back my OK on gold foil for the presentation certificates. It looked splendid in the sample book, but on our own design it flakes along the small lettering, and I came home with glitter on my forehead. Plain dark ink will do.
  - >-
    The photographer has delivered 640 pictures from her day with us, and I have been asked to choose thirty. I am down to ninety. If I seem to be staring at two identical photographs of a doorway, they are not quite identical.
  - >-
    The deadline for the newsletter's caption contest has been pushed back by an issue, because we had only two entries and both were from the same person. The picture is the one of the goose looking in through the front door.
  - >-
    We have been moved to a corner spot at the state trade show after another exhibitor withdrew. That gives us two open sides instead of one. It also exposes the back of our display, which is all tape and clamps, so I am having a cloth made.
  - >-
    I rehearsed my conference talk in front of my team and it ran 34 minutes against a limit of 20. They were unanimous about which part should go, and it was the part I liked best. I have cut it and am nearly over it.
  - >-
    We will not be entering the innovation award this time. I got as far as the question asking what we had disrupted and could not think of an honest answer. The same organizers have a category for long service to the community, and I am looking at that.
  - >-
    A columnist called to ask what our office does about birthday cake, for a light piece on workplace customs. I spoke for fifteen minutes and was, I thought, rather insightful. The printed version quotes me as saying that chocolate goes first.
  - >-
    The trade association has sent a new member decal for the front door. It took me a razor blade and most of a lunch to get the previous six off, as they had been stuck one on top of another like tree rings.
  - >-
    I went to the chamber's speed networking event, where you get three minutes with each person before a whistle blows. I came back with 22 business cards and no voice. The most useful conversation was with the man who was blowing the whistle.
  - >-
    A correction to the draft company history. Chapter two says the founder started out with a borrowed desk and $500. His daughter has read it and says the figure was $50, and that the desk was never returned. Both points have been amended.
  - >-
    I have put a hold on the series of posts introducing each room in the building. The lobby and the kitchen did well, but we had reached the supply closet and interest was falling. It may come back if we think of a better angle.
  - >-
    The logo jar openers have been the surprise of the giveaway table. They are a flat disk of rubber, about 40 cents each, and people come back to ask for a second one for their mother. I have given the go-ahead for another 300.
  - >-
    A group from the senior center toured the building and asked sharper questions than any visitors I can remember. One of them had worked on this street as a girl and corrected me twice, rightly. Next time I will put a few chairs at the halfway point.
  - >-
    The pale gray text on our website is being darkened. I had assumed my eyes were the trouble until the developer ran a contrast check and the whole site failed it. The change is small, and the pages already look as though somebody has cleaned the glass.
  - >-
    I counted the brochures in the lobby rack, waited a while and counted again. The small one with the map goes about five times as fast as the big glossy one. I am letting the glossy one run out and will see if anybody asks for it.
  - >-
    The designer's proposal to tilt the logo by eight degrees has been considered and declined. She felt it suggested momentum. Everyone I showed it to tried to straighten the paper. We are going ahead with her other suggestion, a little more space between the letters.
  - >-
    The time-lapse of our new sign going up is finished. Six hours come down to forty seconds, of which about ten are the crew having lunch. I was going to have that trimmed, but on second thoughts it is the best part, so it stays.
  - >-
    I said we would stop printing paper copies of the newsletter, and I am reversing that. Twenty-five of them go to retirees, several of whom read every word and write in about the commas. We will keep a short print run just for them.
  - >-
    For the next expo I have approved the thicker padding under the booth carpet. It seemed a frivolous extra until I stood on a neighbor's at the last show and did not want to go back to ours. Visitors lingered there too, without seeming to know why.
  - >-
    I sat on a panel of five with one microphone, which had to be passed along like a dish at dinner. By the time it reached me everything had been said. I have told the organizers I would gladly do it again with a panel of three.
  - >-
    The judges' comments on our unsuccessful award entry have come back, and they are useful. They liked the story and could not find any numbers in it. One wrote Such as? in the margin four times. I am keeping the sheet for the next attempt.
  - >-
    The press page on our website now has a logo and three photographs that reporters can download. I hope this puts a stop to the paper using that picture of the building with the dumpster in front, which they seem to have had forever.
  - >-
    I have agreed to help the association sort out its lending library, which is eleven shelves of conference proceedings and one detective novel. According to the sign-out cards, the novel is the only thing anyone has borrowed. We are keeping one copy of each volume.
  - >-
    The chamber is hanging banners from the lampposts downtown, with one member's name on each. Ours was first assigned to a pole behind the bus shelter. I disputed that as politely as I could, and we have been moved to the corner by the post office.
  - >-
    Somebody's aunt has sent us a scrapbook of newspaper clippings about the company, kept by her late husband for reasons nobody in the family knows. He never worked here. It fills a long gap in our own records and I have written to thank her.
  - >-
    Our online poll on which mug design people preferred ended in an exact tie, 57 to 57. I had promised to abide by the result. Having thought it over, I am having half made in each design, and we will see which box empties first.
  - >-
    I have canceled the logo sunglasses. The only place to print is along the arm, where our name comes out about as big as a grain of rice, and the sample made everybody who tried it on look like a suspect. No replacement is planned.
  - >-
    The directions we send to visitors told them to turn left at the yellow house. The house has been painted gray, which accounts for several late arrivals. I have amended the directions to use the water tower, on the theory that it will stay put.
  - >-
    The company blog has had no new entry in so long that the top post is an announcement of the blog. I have asked the developer to hide it for now. If we find we have something to say, it can be put back in five minutes.
  - >-
    I signed off on recycled stock for the next run of leaflets. It has faint flecks in it, and one fleck on the proof landed where it looked like a comma. The printer assures me the flecks fall differently on every sheet.
  - >-
    The compliment slips are not being reprinted. We have about 3,000 of them, and as far as I can discover their chief use is for grocery lists. At the present rate they should see all of us out, so the question need not come up again.
  - >-
    We had an old reel of film from the storeroom transferred to video, hoping for the opening of the building. It is nine minutes of a company softball game, filmed from behind a pole. I have watched it three times and we appear to be losing.
  - >-
    The newsletter's next interview is with the woman who has looked after our lobby plants for longer than most of us have been here. She has views on who overwaters. I have read the draft and approved it with the names taken out.
  - >-
    I withdrew us from the home and garden show after looking properly at the exhibitor list. We would have been between a hot tub and a man who demonstrates knives. The organizer agreed it was an odd fit and had a waiting list for the space.
  - >-
    The recording of my webinar for the association is now on their site. I am told the content is sound. I am also told that a cat walks behind me at minute twelve, and that this is the point most viewers skip to.
  - >-
    The glass award we won has proved too tall for the lobby shelf by half an inch. It spent a while lying on its side, which gave the wrong impression. The shelf has now been lowered one notch and the award is upright.
  - >-
    The local television station asked for someone to comment on the new roundabout, and I said yes before finding out that they wanted someone angry. I quite like the roundabout. They thanked me for my time and went to try the tire shop.
  - >-
    The association's member survey came to 64 questions, and I have completed it on our behalf. The last question asked how they could improve the survey. I kept my answer brief, and the director has since called to say that most people wrote the same thing.
  - >-
    We are hosting one of the chamber's mixers after all. I had said no because I pictured two hundred people, but the usual turnout is about forty and they bring their own name tags and cheese. The lobby can manage that with the chairs pushed back.
  - >-
    The working title of the company history was A Legacy of Service, until the librarian showed me three other local histories with the same name. We are now calling it Upstairs at the Back, which is what the first sign on the street door said.
  - >-
    I had a post taken down because it congratulated the high school robotics team on coming second. They came first. A corrected post is up with a better picture, and the team's coach has been very nice about it, all things considered.
  - >-
    The seed packets with our logo have been tested on my windowsill, and I can report that eleven of twelve came up. They were described to us as mixed wildflowers and look very much like basil. I have approved them anyway, with the label changed to herbs.
  - >-
    I timed the standard visitor tour at 55 minutes, and I could see people fading at 35. I have dropped the stop at the server closet, where there was never anything to see but a door, and shortened my own remarks about the founder.
  - >-
    The contact form on the website used to ask for fourteen things, including a fax number. I have OK'd a version that asks for three. The developer says about half the people who started the old form never reached the bottom, and I cannot blame them.
  - >-
    There is a hold on the new brochure's center spread while we find another photograph. The one we chose shows a whiteboard in the background, and at full size you can read a game of hangman on it. The other pages are ready to go.
  - >-
    Our logo has been embroidered for the first time, on a trial cap, and the fine lines turned into a sort of nest. The designer is drawing a simpler version just for thread. Until I have seen that one stitched, the caps are stopped.
  - >-
    The retoucher asked how far to go with the staff portraits. I said stray hairs and lint, yes, and faces, no. The first trial had taken fifteen years off me, and much as I enjoyed it, visitors do need to be able to pick us out.
  - >-
    I gave the wrong number for the newsletter's anniversary. The coming issue is the 98th and not the 100th, because an early editor skipped two numbers. The special cover is finished and will simply wait its turn.
  - >-
    The fishbowl drawing at our booth collected 173 business cards, of which fourteen belonged to one man. There was no rule against it, so they all stayed in. He did not win. The headphones went to a woman who had stopped to ask the way to the restrooms.
  - >-
    I have been asked to introduce the main speaker at the association dinner, and her office has sent a biography of two full pages. With her permission I am using three sentences. She says she has been waiting a long time for someone to ask.
  - >-
    Our entry for the newsletter award needed three consecutive issues, and I could not find three in a row without a typo in a headline. I have sent the least bad run. The organizers confirm it arrived with a day to spare before the deadline.
  - >-
    I have stopped the press release about our redesigned website. Reading it over, I could not imagine the editor who would care. We will mention the site in our own newsletter and save the paper's patience for real news.
  - >-
    The association is collecting old tools of the trade for a display at its headquarters. I have given approval for our mechanical adding machine to go on loan. It weighs 31 pounds and has been holding the storeroom door open, so we now have a wedge.
  - >-
    The chamber's online directory had us filed under Pet Services. That has been corrected, though not before two inquiries about boarding a parrot. The chamber thinks somebody's finger slipped on a drop-down list, and has given us a spell on its front page to make up for it.
  - >-
    Two retirees disagree about who chose the company colors, and each has sent me a detailed account in which the other does not appear. I am not going to rule on it. The history will give both versions on facing pages, at equal length.
  - >-
    We tried a short video in which several of us point at words floating in the air, as I understand is the fashion. I approved it, watched it, and withdrew the approval within the hour. It was never posted, and those involved have agreed not to discuss it.
  - >-
    The picnic blankets were meant to be our nicer giveaway, at $18 each, and I had set a limit of fifty. I have made an exception and gone to sixty, because they come in cartons of twelve and I did not want an argument over a broken carton.
  - >-
    A man turned up in the lobby asking if he could see his father's old office. We worked out from his description that it is now the copy room. He stood in it for a few minutes, said the window was the same, and left very happy.
  - >-
    The tiny icon that shows on the browser tab for our website has been a blank sheet of paper all this time. It is now our symbol. It took the developer four minutes, and it has given me more satisfaction than some much larger projects.
  - >-
    The copywriter and I have had a friendly dispute over the word solutions, which appeared nine times in the brochure draft. I asked her to try replacing each one with what we actually do. She has, and now says she understands the company for the first time.
  - >-
    The new business cards will have a blank, uncoated back. I had signed off on a solid color there, but changed my mind after trying to jot a note on the sample with three different pens. People write on cards more than I had realized.
  - >-
    We now have a proper photograph of the building at dusk with the lights on. It took three attempts, because somebody conscientious kept going around switching them off. It will replace the crooked one on the website and on the cover of the visitor leaflet.
  - >-
    The classified ads are returning to the newsletter, with a limit of 25 words each. They were dropped after one canoe ran for eleven issues. I understand the canoe is still available, and the editor has agreed to let it appear one final time.
  - >-
    We did a practice build of the new booth frame in the conference room. The instructions say one person and ten minutes. It took three of us fifty, with a pole left over. I have since numbered all the joints with a paint pen.
  - >-
    The slides for my talk to the service club have gone from 42 to nine. I learned that they listen while eating, in a room with no blinds, and that half the chairs face the other way. The nine that remain are all photographs.
  - >-
    An email informed us that we had won a national excellence award, which we could collect by buying the trophy for $349. We had not entered anything. I have declined the honor, and I mention it only because I was briefly quite pleased.
  - >-
    The feature the city magazine was planning on long-established businesses has been held over for an issue to make room for a guide to tacos. The writer says our part is intact and the photographs came out well. I would have made the same decision.
  - >-
    I put our name forward to host the association's new members' reception, then took it back when I heard that a member with a rooftop terrace had also volunteered. We will be doing the printed programs instead, which is more our speed.
  - >-
    The chamber is putting together welcome bags for new residents and asked each member for 150 of something flat. We have contributed refrigerator magnets with the local library and recycling hours on them and our name in the corner, where it will not bother anybody.
  - >-
    The history booklet will be stitched rather than glued. It adds about 80 cents a copy, but the glued dummy shed its middle pages after a few days in my bag, and this is something I hope people will keep. I gave the binder the go-ahead.
  - >-
    We have been posting one old photograph at a time and asking if anyone recognizes it. The latest was identified within twenty minutes by a woman who is in it, aged six, sitting on the counter. She has promised to come by and sit on it again.
  - >-
    The chocolate squares with our logo are off the list of giveaways. They were very good, and that was the difficulty. Of the 400 we had made for the last event, roughly 150 reached the event. I accept my share of the responsibility.
  - >-
    I have written a one-page crib for whoever is showing visitors around, after hearing three guides give three different ages for the building. It has ten facts on it, all checked. The story about the secret tunnel is not among them, since it is a drain.
  - >-
    The pop-up inviting website visitors to subscribe to the newsletter is canceled after a short trial. It brought in seven subscribers and four complaints, one of them from my own mother. The quiet link at the foot of the page has been put back.
  - >-
    The illustrator has finished the cutaway drawing of our building for the children's leaflet. She has hidden a mouse in every room for them to find. I approved it after locating eleven, and she has since told me there are twelve.
  - >-
    The anniversary version of the logo, with the ribbon around it, has outstayed the anniversary by some margin. I have asked the designer to restore the plain one on the website and our social pages. The ribbon stickers can be used up on the giveaway bags.
  - >-
    The outtakes from the staff video will not be shown at the chamber lunch. I had said they could be, and I am taking that back, since two of the people in them would rather not. The finished video is going ahead as planned.
  - >-
    I have been through the newsletter's outside mailing list and removed 58 addresses that had been bouncing. Our readership therefore looks smaller and our open rate looks much better, and neither means that anything has changed. I will try not to boast about the second figure.
  - >-
    The tablecloth for trade shows has come back from the cleaner with the coffee stain gone and the logo intact. I had already begun looking at replacements, so that search is canceled. It now lives rolled on a tube, which should end the creases too.
  - >-
    The community college has asked to use my talk on plain writing in one of its classes, and I have given my OK. They sent a transcript for me to check. It is humbling to see how many of my spoken sentences never arrive anywhere.
  - >-
    Voting has closed in the paper's readers' choice awards, and we finished fourth in a category I had not known we were in. I am told we were eleven votes off third. We get a certificate and a window cling, and I have accepted both.
  - >-
    The paragraph at the foot of our press releases that describes the company has been rewritten. The old one was a single sentence of 71 words. The new one is three sentences, and I tested it by reading it to a neighbor, who then correctly told me what we do.
  - >-
    I spoke against the association's plan to replace its annual dinner with an online ceremony, and for once I was on the winning side. The dinner stands, with an amendment limiting acceptance speeches to ninety seconds. I voted for the amendment as well.
  - >-
    Our team came sixth of fourteen at the chamber's trivia night. We were second until the round on state capitals. We did dispute one answer about the town's first traffic light, and got the point, thanks entirely to research done for the company history.
  - >-
    The brass nameplate from our first premises has turned up in an antique shop across town, priced at $45. I bought it myself before anyone else could. It needs polishing and has a screw hole through one letter, and it will go up in the lobby.
  - >-
    I have decided against opening an account on the newest social network. We have reserved the name so that nobody else takes it, and that is as far as it goes. We barely have enough to say for the two we are already on.
  - >-
    The branded tape measures have a correction pending. The sample is marked in inches on both edges, though we asked for centimeters on one, and the logo sits right under the thumb. The maker is sending another, and my sign-off on them waits until I have it.
  - >-
    The teachers who visited as part of the district's business tour have sent their feedback. They liked meeting people at their desks and could have done without my opening slide show. Next time I will start with the walk and keep the slides for anyone who asks.
  - >-
    The frequently asked questions on our website were written before anybody had asked any. I spent a while with the front desk finding out what people really want to know, and the top question is which door to use. That one now comes first.
  - >-
    I had approved a square format for the new booklet about our community work, and have changed it to an ordinary rectangle. The square looked smart but fit none of our envelopes, racks or folders. The designer says she knew I would get there eventually.
  - >-
    A youth soccer team we sponsor has sent a picture of the new jerseys. Our logo has been stretched to about twice its proper width across the back. I thought about asking for a correction, looked at the picture again, and put it on my wall instead.
  - >-
    We have bought a small clip-on microphone for our homemade videos, and the difference is remarkable. It turns out the roaring noise in all the earlier ones was the air vent. I am leaving the old videos up, but the worst two will be recorded again.
  - >-
    The newsletter's mystery object feature has been stopped for one issue, because nobody, including the person who submitted it, knows what the last object was. We cannot very well print the answer. It is brass, has a spring, and came out of the basement.
  - >-
    After the last trade show I wrote down what we wished we had brought, while it was still fresh. The list is scissors, throat lozenges, a longer cord and somewhere to hide coats. All but the last now live in a shoebox inside the booth case.
  - >-
    I was down to give the closing remarks at the chamber's small business forum and have swapped with the opening speaker, at her request. This means throwing out my summary of what we had all learned, which I admit I had written in advance.
  - >-
    The mayor's office has confirmed that the mayor would like to look around as part of a series of visits to local employers. I had started planning a reception and have canceled it, as her aide says she prefers an ordinary walk-through and is tired of sheet cake.
  - >-
    The index for the company history is done, all 310 entries. The volunteer who compiled it found that we had spelled one early bookbinder's name three ways and given him two different wives. Both problems have been corrected, and I have signed off on the final pages.
  - >-
    The association has asked each member for a square of fabric with its logo, to be sewn into a quilt for their lobby. Ours was cut from a retired booth shirt. It came out an inch over the size limit, and the quilter has kindly made an exception.
