conversations:
  - - a: Any objection to cutting the hold music down to the piano track? The saxophone one distorts on cell phones.
    - b: None here. Approved, and please turn it down a notch while you're in there.
  - - a: I'd like to put a second wifi access point above the break room door. The signal dies at the microwave.
    - b: Go ahead, there's a spare one in the server closet.
    - b: Hold the break room access point for now. The spare turns out to be the one that kept rebooting.
    - a: OK, putting the ladder back where I found it.
  - - a: The staff survey had 64 responses, which is better than I feared.
    - a: Correction, 46 staff survey responses. I flipped the digits.
    - b: Still beats last time, and last time we gave out cookies.
  - - a: Can we lose the pie chart on the strategy deck? It has fourteen slices and five of them are blue.
    - b: Yes. Make it bars, biggest at the top.
    - c: I made that pie and I won't be defending it.
  - - a: Where did we land on the whiteboard app pilot?
    - b: I said stop, because only three people had logged in.
    - b: The whiteboard app pilot goes ahead after all. I was looking at the test site. The real one has nineteen users.
  - - a: Who changed the intranet banner to a picture of a mountain?
    - b: Me. The photo of our building had the dumpster in it.
    - a: Put the building back on the banner, please, just cropped. People think they've landed on the wrong site.
    - b: Done. We lose the dumpster and about half the flagpole.
  - - a: The big conference room needs a 25 foot display cable. The current one only reaches if you stand.
    - b: I have one that length in my bottom drawer, still in the bag. Leave it with me.
  - - a: Are you happy to sign off on the name for the improvement project? The group went with Fresh Start.
    - b: Signed off. It's short and it fits on a folder.
    - c: Wasn't the last one called Fresh Start too?
    - b: So it was. I withdraw my sign-off on the name Fresh Start. Back to the list.
  - - a: My laptop fan is so loud that someone on a call asked if I was at an airport.
    - b: Mine did that. They blew a wad of dust out of it and it's been silent since.
    - a: That's encouraging and a little disgusting, thank you.
  - - a: Proposing a limit of 200 words on suggestion box entries. The last one came with an appendix.
    - b: OK by me, with an exception for drawings. The best one we ever got was a sketch.
    - a: Fine, 200 words plus whatever they can draw.
  - - a: I want to move the hallway printer six feet left so its tray stops hitting the restroom door.
    - b: Will the network cord reach that far? I don't want it taped across the carpet.
    - a: Measured it, and there's about two feet to spare.
    - b: Then go ahead. Get a second person, it's heavier than it looks.
  - - a: In our strengths and weaknesses grid, we've listed our size in both boxes.
    - b: That was on purpose. We argued for twenty minutes and nobody won.
    - c: I dispute that. I won, and then somebody else had the marker.
  - - a: The lobby screen is showing a software update prompt to everyone who walks in.
    - b: I unplugged the lobby screen until we can find its little keyboard.
    - c: Keyboard's behind the fern. I've cleared the prompt and the welcome slides are running again.
  - - a: Could we cancel the weekly quiz on the intranet? I'm running out of questions.
    - b: Sure, cancel it. I doubt anybody will notice.
    - b: Reinstating the intranet quiz. Four people have come to my door, and one has offered to write the questions.
  - - a: Does the phone menu really need nine options? I timed it at 70 seconds.
    - b: Two of them ring the same desk, so that's eight without any pain.
    - a: I'll draft a version with five and see who complains.
  - - a: Do I have your approval to retire the speedometer dials on the intranet usage dashboard?
    - b: You do. What goes in their place, though?
    - a: The number, in large type, with last month's underneath it.
  - - a: The trial headsets arrived. Six with one ear, six with two.
    - b: I've had the two ear kind on for an hour and missed an entire conversation about me.
    - c: One ear for me. I like knowing when somebody's standing behind my chair.
  - - a: The tidy cables steering group now has eleven members. There are two people actually tidying cables.
    - b: Trim it to four. I'll happily be the first to go.
    - a: Thanks. Three others had already asked me privately.
  - - a: I told the group the replacement projector lamp was $89.
    - a: Wrong number on the projector lamp, sorry. It's $189. The $89 one is the bare bulb with no housing.
    - b: At that price I'd keep squinting until the old one actually quits.
  - - a: Thinking of adding a neutral middle option to the workspace survey. People keep ticking between the boxes.
    - b: I'd rather not. Half of them will park there for all twelve questions.
    - c: What about a box for doesn't apply? Not everybody has a window to rate.
    - b: That I can live with. Go ahead and amend the survey.
  - - a: Can the room camera stop following whoever makes a noise? It gave me a close-up while I was opening crackers.
    - b: There's a fixed wide shot in the settings. I'll switch it over and lock it.
  - - a: I've approved the darker green for the slide template headings.
    - b: Have you seen it on the projector? It comes out black.
    - a: Just went and looked. Taking back my approval of the dark green headings. We'll keep the lighter one.
  - - a: Is there a reason the upstairs printer is named BASEMENT2?
    - b: It started life in the basement. Renaming it means reinstalling it on thirty computers.
    - a: In that case I've grown fond of the name.
  - - a: The dictation software trial has nine days left and I've only heard from two testers.
    - b: I can get us another thirty days for free. Shall I?
    - a: Yes please. Move the deadline for tester comments out to match.
  - - a: Do we still want the three scenarios in the planning exercise called Good, Bad and Ugly?
    - b: Change them to A, B and C. Nobody will work seriously on Ugly.
    - c: For the record, Ugly had the most volunteers.
  - - a: Somebody suggested a phone charging shelf by the coat rack. Seems easy enough.
    - b: Approved. There's an outlet right there and I have a spare power strip.
    - a: I'll mark it adopted. That makes seven from this round.
  - - a: The guest wifi kicks visitors off after 30 minutes. Our designer had to reconnect four times.
    - b: I can raise the guest wifi limit to four hours.
    - b: Amending that to eight hours for guest wifi. The menu only offers half an hour, one or eight.
  - - a: The survey participation chart starts its axis at 60, so a three point rise looks like we doubled.
    - b: Good catch. I'll redraw it from zero, although it'll be a much duller picture.
  - - a: OK to clear out the box of dead keyboards under the stairs? I count 23.
    - b: Yes, the keyboards can all go to electronics recycling.
    - c: Wait, hold the keyboards until I've been through them. There's a beige clicky one in there I've been hunting for.
  - - a: Who is the voice on our main phone greeting? I've never been able to place it.
    - b: The man who installed the system. It was meant to be a test recording.
    - a: Well, he's very good. I vote we keep him.
  - - a: I'd like to switch off comments on the intranet news page. It's mostly people typing congratulations.
    - b: What's the harm in that? I like seeing it.
    - a: None, when you put it that way. I withdraw the idea of turning off intranet comments.
  - - a: The five year vision deck is at 58 slides. Didn't we agree on a limit of 20?
    - b: It's 20, followed by 38 slides of backup.
    - c: Then let's put a blank slide after 20 and agree that nobody clicks past it.
  - - a: Can I try a vertical mouse from the sample box? My wrist has been grumbling.
    - b: Of course. Give it a week, because the first two days you'll knock it over constantly.
  - - a: The touch panel in the small meeting room says the room is occupied whenever the blinds move.
    - b: It's the motion sensor. I'll angle it toward the table.
    - a: That did it. The room has been officially empty for an hour.
  - - a: Are we going ahead with the sticky note wall for the signage project?
    - b: On hold. The notes won't stay on that paint.
    - c: I taped up butcher paper and they stick to that fine.
    - b: Lovely, the hold on the sticky note wall is lifted.
  - - a: Word cloud from the survey comments is ready. The largest word is "the."
    - b: There's a checkbox to filter out common words, bottom left.
    - a: Found it. The largest word is now parking.
  - - a: I'm leaning toward 27 inch monitors for the two training desks.
    - b: They won't fit under the shelf. I tried with mine.
    - a: All right, change the training desk monitors to 24 inch. Glad you said something.
  - - a: The suggestion scheme trophy is a light bulb glued to a block of wood, and the bulb has come off.
    - b: Leave it with me. I have epoxy at home and a spare bulb if it comes to that.
  - - a: May I stop the copier from beeping at every button press? I sit four feet from it.
    - b: Please do. Keep the jam alarm, though, or nobody will know.
    - a: Key beeps off, jam alarm on. I can hear myself think.
  - - a: Does the mind mapping pilot count as a success? I need one word for the summary.
    - b: Eight signed up, two still use it, and one of those is planning a wedding.
    - c: I think the word you want is mixed.
  - - a: I said no to a second screen in the boardroom, but I've now sat in the far corner seat.
    - a: On second thoughts, the second boardroom screen has my OK. I couldn't read a single label.
    - b: Good. There's an unused one in storage, with its bracket.
  - - a: Our priorities exercise ended with seventeen items marked top priority.
    - b: Give everybody three dot stickers next time and take the sheet away.
    - c: And count the dots. I saw someone tearing theirs in half.
  - - a: Searching the intranet for floor plan brings up a chili recipe first.
    - b: The recipe says plan ahead and mentions the second floor. I'll pin the real one above it.
    - a: Thanks. It does look like good chili, I have to say.
  - - a: Can the desk phones in the open area all get the softer ring? Six at once is a lot.
    - b: Approved, with one exception. The phone by the copier stays loud or it can't be heard.
  - - a: I've drafted a charter for the meeting room improvement group. It runs to five pages.
    - b: What does the group have to do, in total?
    - a: Pick a location for two whiteboards and a clock.
    - b: Get it onto half a page and I'll sign off.
  - - a: The red and green on the project status board look identical to me, and I can't be the only one.
    - b: You aren't. I'll add shapes, a circle for fine and a triangle for trouble.
    - a: Much better. I had no idea so many were in trouble.
  - - a: We've got the go-ahead to wipe the four old tablets in the supply closet.
    - b: Stop the tablet wipe, please. One has the only photos from the office repainting.
    - a: Hadn't started. They're all too flat to turn on.
  - - a: Should the pulse survey go out every two weeks or every month?
    - b: Every month. By the third one people were answering in eleven seconds.
    - a: Monthly it is, with effect from the next round.
  - - a: The presentation clicker has vanished again. Only the little receiver is still here.
    - b: It's in my jacket. I'm sorry, I talk with my hands and then I pocket things.
  - - a: Any views on the staff photo slideshow as the screensaver on the shared computers?
    - b: Not keen. I don't need my own face drifting past at that size.
    - c: Same. What about the pictures of the old building?
    - a: Old building it is. Dropping the staff photo screensaver.
  - - a: The steering group ruled that the bike rack idea is outside the entrance project's scope.
    - b: The rack would be four feet from the entrance. I'd dispute that.
    - a: I put that to them, and the bike rack is back in scope.
  - - a: Callers using the dial by name directory have to spell our first names, but the recording asks for last names.
    - b: That explains a great deal. Which is easier to change?
    - a: The recording. It's one word, and I'll redo it when the hallway is quiet.
  - - a: I've taken all the animations out of the office layout presentation.
    - b: Could you put back the one where the desks slide over? It's the only way I understood the plan.
    - a: The sliding desks are reinstated. The spinning title stays out.
  - - a: Wifi speed in the back corner tested at 4 megabits, against 180 by the front door.
    - b: There are six steel cabinets between that corner and the router.
    - c: I'll try the router on top of the cabinets before we do anything clever.
  - - a: Is the mission statement final? The designer wants to start on the poster.
    - b: Yes, the wording is approved as of the ninth draft.
    - c: The ninth draft has "strive" in it twice.
    - b: Ugh. Hold the mission statement poster until I've found another verb.
  - - a: We have five separate suggestions asking for a better stapler by the printer. Do I count that as one idea or five?
    - b: One idea, five names on it. And I'd call that a mandate.
  - - a: The ceiling microphones pick up the air vent better than they pick up people.
    - b: The installer can mute the one nearest the vent remotely. OK to try?
    - a: Go ahead. Nobody sits under that vent by choice anyway.
  - - a: I'd like to add a map to the website visitors dashboard.
    - b: What would we learn from it that we don't know?
    - a: That nearly all of them live near here. Fine, cancel the map.
  - - a: The typing tutor pilot has a leaderboard, and it's getting a bit heated.
    - b: My 94 words a minute was entirely legitimate.
    - c: You did the same paragraph forty times over lunch.
    - a: I'm hiding the typing leaderboard for the rest of the pilot.
  - - a: Every page from the small laser printer has a gray stripe down the left side.
    - b: That's the drum. There's a new one on the shelf and I'll swap it after lunch.
  - - a: For the management planning session, are we doing the exercise with the spaghetti and the marshmallow?
    - b: I canceled the spaghetti tower. We've all done it and everyone knows the trick.
    - a: Good. I'll take the four boxes of spaghetti home, then.
  - - a: Can I archive the intranet page for the bowling team? Nobody has edited it in ages.
    - b: Go ahead, I don't think they still play.
    - c: We do still play. We just haven't had any news.
    - b: My mistake. I take back the OK, and the bowling page stays up.
  - - a: The noise project wants to borrow a sound meter and take readings at ten desks.
    - b: Fine by me. Don't announce which day or everyone will whisper.
  - - a: I reported the laptop refresh as 30 done out of 42.
    - b: I only have 28 old ones in the cage. Where are the other two?
    - a: Correction to the laptop refresh count, it's 28. Two people have a new one but haven't opened the box.
  - - a: Does anyone mind if the survey's free text box comes first for a change?
    - b: I'd keep it last. People see an empty box and decide to do it later.
    - a: Fair. I'll keep it at the end and make it bigger.
  - - a: The smart board in the training room writes about two inches left of the pen.
    - b: Needs recalibrating. You tap nine dots and it's fine until someone bumps the cart.
    - c: I've locked the cart wheels, which may be the lasting fix.
  - - a: Can the slide with the iceberg come out of the culture deck? It's in every deck we make.
    - b: Approved, provided the iceberg isn't replaced by a picture of rowers.
    - a: I'll have to think of something else, then.
  - - a: We set the visitor sign-in tablet to sleep after two minutes, and now guests think it's broken.
    - b: Put the tablet back to always on and just dim it.
    - a: Done, at 40 percent. It's still readable from the door.
  - - a: Who's writing up the lessons learned from the label project?
    - b: I am. So far the lesson is that we should have checked whether the labels peel off.
    - c: Add that the yellow ones fade. I can give you a photo.
  - - a: The overhead projector in the small conference room has not had a transparency on it in living memory. OK to retire it?
    - b: Yes, the overhead projector can go. I've wanted that side table for a long time.
  - - a: The roadmap graphic has our projects on an actual winding road. Is that too much?
    - b: It makes the intranet redesign look like it goes off a cliff.
    - a: I'll straighten the road. The little trees are staying.
  - - a: Could we let people vote on suggestions before the panel sees them?
    - b: I'm OK with trying it for one round.
    - c: The dull useful ones will lose to a popcorn machine every time.
    - b: True, but my OK on suggestion voting stands. The panel will still read all of them.
  - - a: The loaner laptop came back with the keyboard set to another language.
    - b: That would explain why my apostrophes kept turning into accents.
    - a: I've reset it and put a reminder to myself inside the lid.
  - - a: I need a decision on the wireless screen sharing gadget. The demo unit goes back soon.
    - b: It put my screen up in the room next door, so it's a no from me.
    - c: Both rooms had the same name in the setup. That was my doing.
    - b: Then I withdraw my no on the screen sharing gadget. One more try.
  - - a: We scored ourselves 2.4 out of 5 on the digital maturity worksheet.
    - b: Is that bad? What does the key say?
    - a: It says we're emerging. Anything from 1 to 3 is emerging.
direct:
  - That was my forty page slide deck blocking the printer ahead of your one sheet. Sorry. I had meant to print six to a page.
  - I said your spare monitor stand was going to the training room. I take that back, they found their own, so it stays where it is.
  - You were right about the conference room remote. The batteries were in backward, and I had already told three people the screen was dead.
  - Your idea about numbering the wall jacks got approved by the suggestion panel. I'm doing the numbering myself, since I have the good marker.
  - If your desk phone showed my name for a minute earlier, that was me testing the new display labels. It's all been put back.
  - Correction to what I told you in the hallway. The tablet stand pilot has 12 people in it, and I said 20. Nothing hangs on it, it was just bothering me.
  - I borrowed your remark about the intranet feeling like an attic for my redesign slides. No name attached. It got the only nod of the session.
  - The charger you found in the small meeting room was mine. I have it now and have wrapped it in orange tape so I'll recognize it next time.
  - I've canceled the demo of the desk booking app that I mentioned. We all have our own desks, as somebody finally pointed out to me.
  - That blinking box above the ceiling tile near you is only a wifi repeater. I asked. They're going to switch the light off from their end.
  - I was going to draft you into the break room steering group and on second thoughts I won't. We have plenty of opinions already.
  - Thanks for holding the door while I wrestled the projector screen through. It's in its new room now, with only one small dent.
  - Leave the wobbly monitor arm at the spare desk with me. I've tracked down the right hex key and I'm determined to use it.
  - In case you saw my chart on the hallway board, I know it's upside down. Well, the scale is. Lower is better, and a redrawn one is coming.
  - The survey prize drawing is done and neither of us won the desk plant. It went to someone who already has five.
  - I put the new wallpaper for the shared computers on hold. The logo sat exactly behind the icons and made them impossible to read.
  - You may get a silent call from my extension in your missed list. My elbow found the speed dial while I was moving the phone.
  - The flip chart sheets piled by your area are from our planning exercise. I haven't forgotten them, and they'll be gone once I've photographed them all.
  - The webcam swap for the huddle room stands after all. I told you it was off, but the missing clamp turned up in the packaging.
  - I finally tried the dark screen setting you use. Lasted most of a morning, then went back, but I can see why you like it.
letters:
  - subject: Update
    body: |-
      I said the new phone menu would be live by now, and it isn't. We recorded it in the stairwell because that was the quietest place we could find, and on playback it sounds as though the company operates from a cave.

      I have withdrawn my approval of that recording. The script is fine and won't change. We'll try again in the coat closet, which I'm told is what radio people do. Callers hear the old menu until then.
  - subject: Intranet home page redesign
    body: |-
      The designer showed us three layouts and the steering group picked the plainest. It has a search box, six large tiles and one news story. The rotating carousel is going, since the counts showed that almost nobody ever saw its second picture.

      I signed off with one amendment, which is that the lunch menus tile moves to the top row. It gets more clicks than the other five together and I see no sense in pretending otherwise. The old page stays up while the new one is built.
  - subject: Correction
    body: |-
      In my summary of the staff survey I wrote that 81 percent of you are satisfied with the office lighting. That was the wrong number. I read across from the line above, which was about the coffee. The lighting figure is 38 percent.

      Several people told me, politely, that they found the first version surprising. The poster in the hallway has been amended, and lighting has moved from the page of things going well to the page of things we mean to look at.
  - subject: End of the note-taking app pilot
    body: |-
      We are stopping the note-taking app pilot at the end of its free period. Fifteen people tried it. They liked the search and the way it handled photos of whiteboards, but it took about twenty seconds to open, and by then most had reached for a pad.

      I have already exported the testers' notebooks and handed them back, so nothing is lost. Thanks to those who stuck with it, particularly the person who kept a log of every crash. The maker has asked for a copy.
  - subject: One more thing
    body: |-
      I forgot to mention the boardroom table. The plan to cut a hole in the middle for a cable box is on hold, because the carpenter looked underneath and found a steel beam running exactly where the hole would go.

      The choices now are two smaller holes, one on each side, or a flat strip along the top. I lean toward the two holes, but it's a nice table and we only get one go. Leave it with me for a bit.
  - subject: What came out of the planning workshop
    body: |-
      The managers spent a long session writing imaginary newspaper headlines about the company ten years from now. I went in doubtful. What surprised me was how alike they were, with nearly all of us writing some version of being known for picking up the phone and knowing the answer.

      The facilitator has boiled the headlines down to three themes and we are arguing about the wording of the third. None of it changes anybody's daily work. A one page version will go up in the break room when the arguing is over.
  - subject: Second thoughts
    body: |-
      Last time I wrote that the wooden suggestion box would be retired in favor of the online form. I'm taking that back. When we opened the box to empty it for good, there were fourteen cards in it, against three entries on the form over the same stretch.

      So the box is reinstated, in its old spot by the water cooler, with a new pencil on a longer string. The form stays as well. I'll type up the cards myself so that the panel has a single list.
  - subject: Wifi coverage walk-through
    body: |-
      The person wandering the halls with a laptop held out like a tray was mapping our wifi. The result is a colored floor plan, mostly green, with one red patch at the end of the east corridor and another around the elevator.

      I've given the go-ahead to fix the corridor by shifting an existing unit about fifteen feet. The elevator we will live with. He also found that a wireless speaker in the kitchen has been broadcasting its own network, which explains the odd name some of you have seen.
  - subject: A small change
    body: |-
      With effect from its next refresh, the improvement projects dashboard will show only projects that somebody is working on. It had grown to 31 rows, of which 19 had been yellow for as long as anyone could remember.

      Those 19 are moving to a second tab called Resting. I considered calling it Canceled, but a couple of the owners disputed that with some feeling, and they may yet prove me wrong. The front tab now fits on a screen without scrolling.
  - subject: The color printer stays
    body: |-
      After some back and forth, the decision to keep the big color printer stands after all. I had agreed to swap it for two small ones, on the theory that shorter walks would please everybody. Then we tested a small one with a poster for the bake sale and it took six minutes and came out striped.

      The technician thinks the big one has plenty of life left once its rollers are replaced. He also removed eleven paper clips and an earring from it. The earring is at the front desk.
  - subject: Following up
    body: |-
      A few people asked whether the anonymous survey really is anonymous, given that it asks for your team and some teams have two people in them. It's a fair point and I should have seen it.

      I have had the team question removed from the results altogether, before any manager looked at them. We'll get one set of figures for the whole office. That makes the report less detailed than planned, and about twenty pages shorter, and I am comfortable with both of those things.
  - subject: Slide template, version two
    body: |-
      The revised slide template is finished. The logo is half its former size, the swoosh along the bottom is gone, and there is now room for a chart and a sentence on the same slide. We cut the layouts from 26 to 7.

      I approved one exception to the cleanup, which is the closing slide with the photo of the front door. The designer wanted it out and I like it. Existing decks are fine as they are, and nobody is expected to convert anything.
  - subject: Where things stand
    body: |-
      The supply closet project has reached the end of its first phase, meaning that everything has been taken out, looked at and put on a table. We found nine kinds of printer cartridge, and we own printers for three of them.

      The steering group has OK'd clear bins and picture labels. It has not agreed on whether the batteries belong with electronics or with stationery, and I have declined to rule on that. The table should be clear again within a couple of weeks.
  - subject: Computers in the training room
    body: |-
      The eight training room computers were down for replacement, but we tried putting a faster drive in one of them first. It cost $45 and took the startup time from four minutes to under thirty seconds.

      On the strength of that I have canceled the replacement and told the technician to go ahead with the other seven. They will still be beige and they will still look their age. He is doing two at a time, so the room remains usable throughout.
  - subject: Never mind
    body: |-
      My announcement about a new name for the intranet was premature. The contest winner was The Hub, and I had already approved a logo when someone reminded me that we call the kitchen that, and also the gray box in the server closet.

      The name is withdrawn. The winner keeps the mug. The runner-up was The Porch, which I rather like, but I'm going to sit with it for a while before announcing anything a second time. For now it goes on being called the intranet.
  - subject: Echo in the glass meeting room
    body: |-
      We have replaced the speakerphone in the glass room twice, and people on the far end still say we sound like a swimming pool. An audio technician came by, clapped his hands once, and told us that the equipment was never the trouble.

      He recommends a rug and four felt panels. I've approved the rug, since we already have one rolled up in storage, and put the panels on hold until we hear how much difference it makes. The first speakerphone has been reinstated, as there was nothing wrong with it.
  - subject: Quick note
    body: |-
      The help chatbot we have been trying on the intranet is switched off for the moment. It was given our floor plans and the kitchen notices to learn from, and it has been confidently directing people to a third floor cafeteria. We have no cafeteria.

      The supplier believes it picked that up from their sample content and wants another chance. I have agreed to two more weeks with five testers once they've cleaned it out. If it invents any more rooms, the pilot ends there.
  - subject: Suggestion scheme, results of this round
    body: |-
      We received 27 suggestions. Nine are approved, six need more thought, and the rest were either already done or involve moving a structural wall. Among the nine are a mirror at the blind corner by the copier, a step stool for the top cupboards, and a second trash can in the large meeting room.

      Everyone who signed their card will get a proper reply from a panel member, including a reason where the answer was no. We were poor at that last time and were told so, by way of a suggestion.
  - subject: About that chart
    body: |-
      The line chart of office electricity use that I showed at the staff gathering had a dramatic drop in the middle, and I credited it to our campaign to switch off monitors. I need to correct that. The drop is a gap in the readings, which the spreadsheet drew as zero.

      With the gap taken out there is still an improvement, of about 3 percent. That is worth having and I'm grateful for it. The amended chart has replaced the original on the notice board.
  - subject: Cordless phones trial
    body: |-
      We have had three cordless handsets on trial for people who spend much of the day on their feet. The range is better than promised, and one tester finished a call from the far side of the parking lot.

      The drawback is that they get put down. One spent two days on top of the vending machine. I'm OK with keeping all three, now that we've found the button on the base that makes them chirp, but I am not extending the trial to more desks.
  - subject: A bit of news
    body: |-
      The steering group for the reception area project has voted to dissolve itself. The chairs have been moved, the brochure rack is gone, and the sign can now be read from the door, which was everything on the list.

      There was a proposal to carry on as a standing committee in case anything else came up. I'm pleased to say that it was withdrawn by the person who made it. My thanks to all five members, who finished with $60 of their decorating allowance unspent.
  - subject: Our one page strategy
    body: |-
      The exercise was to get the whole strategy onto a single page, and the first attempt managed it by using seven point type on an oversized sheet. I declined to sign off on that.

      The second attempt has a limit of 150 words and ordinary paper. It has been harder and more useful, because we've had to admit that two of our five pillars were the same pillar. I've moved the drafting deadline back two weeks so the group can finish that conversation properly.
  - subject: Change of plan
    body: |-
      We were going to mount the new display on the window wall of the corner meeting room. Before any holes were drilled, somebody sensibly propped it there for a day, and for most of that day all you could see was glare.

      I have changed the location to the wall by the door. That means the whiteboard moves to where the coat hooks are, and the coat hooks go behind the door. The landlord has OK'd all three. It's about an hour of drilling in total.
  - subject: Tidying the server closet
    body: |-
      The cables in the server closet have been traced, labeled and tied, and for the first time the door closes without being leaned on. Of 140 cables, 52 were plugged in at one end only.

      There remains one small black box that nobody can identify. It is warm and has a green light. I gave approval to unplug it and then took that approval back within the hour, having lost my nerve. It now has a label with a question mark, and the installer is looking up the serial number.
  - subject: For what it's worth
    body: |-
      I have now read all 212 written comments from the communication survey. The most common complaint is that managers send too many long updates. The second most common is that nobody tells anyone anything. Quite a few people made both.

      I don't think that is as contradictory as it sounds. What I take from it is that we write a lot about plans and very little about how they turned out. I'm going to try closing the loop on my own projects first and see whether it helps.
  - subject: Screen recording pilot extended
    body: |-
      The group trying out the screen recording tool has asked for more time and I've said yes. They have made eleven short clips so far, on things like connecting to the projector and clearing a jam in the folding machine.

      The early ones ran to a quarter of an hour, so the group set itself a limit of three minutes a clip, which has improved them enormously. The pilot stays at six people. Nothing goes on the intranet until they've redone the one with the dog barking through it.
  - subject: Apologies
    body: |-
      The hallway screen spent most of a day showing my desktop instead of the announcements. I had connected to it by mistake while trying to reach the one in the meeting room, and then went to lunch.

      Those who watched me rearrange the same slide for forty minutes have been very kind about it. The announcements have been put back, and the hallway screen no longer appears in the list of things a laptop can connect to. And yes, the cat in the background picture is mine.
  - subject: Measuring the walk to the printer
    body: |-
      For our practice improvement project, my team drew everybody's route to the printers on a floor plan and counted steps. The course instructor calls this a spaghetti diagram. The longest round trip was 164 steps, and it passes a closer printer on the way.

      We had a recommendation all written until we interviewed the person concerned, who knows about the closer printer and enjoys the walk. The recommendation is withdrawn. We passed the course anyway, and the diagram is quite handsome, so it's staying on my wall.
  - subject: Revised figure
    body: |-
      I told several of you that the old computer collection had brought in 340 pounds of equipment for recycling. The recycler has since sent a correction, and the true weight is 290 pounds. They had weighed our cart along with it.

      They have also returned the cart. It's still a good haul, including two tube monitors and a printer that none of us could remember ever seeing switched on. The corner it all came from is now empty, and I'm hoping to keep it that way.
  - subject: Who's who page
    body: |-
      The who's who page on the intranet is being rebuilt. The present one has photos from at least four different eras, some in color, and one that is plainly cropped from a fishing trip.

      I first OK'd a plan to reshoot everybody against the same gray wall. Having heard from a number of people, I have amended that, and the existing pictures will carry over as they are. The real improvement is a little map beside each name that shows where the person sits. The fish can stay.
  - subject: Still thinking
    body: |-
      I promised a decision on whether to keep the wall of project sticky notes or move it into an online board, and I don't have one. We ran both for a month. The online board is tidier and always accurate. The wall is usually out of date, but people stop in front of it and talk.

      I'm reluctant to give that up, so the plan to take the wall down is on hold. I'll keep the two in step myself for now, which may speed up my thinking.
  - subject: Pre-mortem on the office reshuffle
    body: |-
      The planning group tried an exercise in which you pretend a project has already failed and write down why. We used the proposed desk reshuffle. In ten minutes we had thirty causes of failure, and the one that nearly everybody listed was that there aren't enough outlets along the north wall.

      Somebody went and counted, and there are two. I have stopped the reshuffle drawings until an electrician has had a look. No desks are moving in the meantime. I would happily use the exercise again.
  - subject: Good news, mostly
    body: |-
      The battery backup for the phone system got an unplanned test when a breaker tripped, and the phones stayed up for the full twenty minutes. That's the good part. The less good part is that the unit beeps throughout, very loudly, from inside a locked cabinet, and the key took eighteen of those minutes to find.

      The key now hangs on a hook next to the cabinet. I was asked to approve disabling the beeper and have said no, as it is the only reason we knew anything had happened.
  - subject: Idea swap with the neighbors
    body: |-
      Two of us went across the hall to see how the neighboring tenant runs its suggestion program. They have no form and no panel. There is a whiteboard by the coffee machine with three columns, and anything small enough just gets done by whoever is nearest.

      I don't think we could copy it whole, but I liked that you could see at a glance what had become of each idea. They in turn admired our certificates and have taken a blank one to copy. We've agreed to compare notes again.
  - subject: Last word on this
    body: |-
      The dispute over the font on the intranet has gone on longer than the redesign did. We have tried the rounded one, gone back to the old one, and spent a week with a third that made every capital I look like a lowercase L.

      My original choice of the rounded font stands, one size larger than before. We tested it on six people with their reading glasses off and it won clearly. I appreciate how much everybody cares, and I have closed the poll.
paragraphs:
  - >-
    I have approved privacy filters for the two monitors that face the lobby. Visitors could see them from the sofa, and one recently offered an opinion on a slide. The filters make the picture a little darker, so we'll turn the brightness up to compensate.
  - >-
    The docking stations that came with the new laptops drop the second screen whenever someone's chair bumps the desk. We've traced it to a short cable under strain. Longer ones fixed it at three desks, and I've given the go-ahead for the rest.
  - >-
    I am withdrawing my proposal for a company podcast on the intranet. We recorded a trial episode, and I listened to it in the car and found myself switching to the radio. The microphone has gone to the training room.
  - >-
    A correction on the intranet traffic I boasted about. Of the 4,000 monthly visits, about 2,900 came from the kitchen display reloading itself. The remaining 1,100 appear to be people, which is respectable for an office our size.
  - >-
    The phone menu no longer tells callers that our options have recently changed. They last changed before most of us can remember. Taking that sentence out saves everyone six seconds, and it was the easiest thing I signed off on all month.
  - >-
    My team tried the five whys on the question of why the meeting room markers are always dry. We got there in three. The caps don't click, so people think they're on when they aren't. We are trying the retractable kind.
  - >-
    The scanner lid on the downstairs copier has a cracked hinge and is being held at a helpful angle by a ruler. The part is on its way. I've been told the ruler belongs to someone, and I will see that it gets back to them.
  - >-
    I had said the survey about the break room would close after one week. I've extended that deadline by another week, since the poster with the link on it turned out to be hanging behind the open refrigerator door.
  - >-
    We now have a dashboard that lists our dashboards. I objected at first, but it has already shown that four of the thirteen haven't been opened since the day they were made. I've OK'd switching those four off.
  - >-
    The management team ranked our goals by putting them in pairs and choosing between each pair. It took 45 comparisons and produced a circle, in which each of the top three beat one of the others. We are calling it a tie.
  - >-
    I've put the translation earbuds pilot on hold. They did well in a quiet office, but in the kitchen they tried to translate the dishwasher. The maker says an update is coming and I'm content to wait for it.
  - >-
    The little laminated card explaining the boardroom controls has been rewritten. It used to have fourteen steps and now has four, with a photo of the correct remote. I tested it on the least patient person I know, who had a picture up in under a minute.
  - >-
    Someone suggested a shelf for swapping used books, and I turned it down for lack of space. I have since noticed the empty cabinet where the old phone equipment used to be. My no on the book shelf is withdrawn, with apologies to whoever wrote the card.
  - >-
    The steering group for the plant project met and spent most of its time on whether it needs a subgroup for watering. I have suggested that it needs a watering can. We have one now, a green one, under the sink.
  - >-
    For anyone curious about the second wifi name ending in 5G, it has nothing to do with cell phones. It's the faster of our two bands. The technician is merging the names so that devices pick for themselves, and I'm told we won't notice.
  - >-
    I've cut my own overview deck from 34 slides to 12 by deleting everything I usually introduce with an apology. The talk takes exactly as long as before, but people now look at me for part of it.
  - >-
    The wireless mice in the shared rooms had been swapped around until none matched its receiver. I spent a quiet half hour pairing them up and marking each set with nail polish. There is one mouse left over, and it's in my drawer.
  - >-
    On second thoughts I am keeping the paper extension list. I had canceled the reprint because everything is on the intranet, then caught myself using the old one taped to my own desk three times in one morning.
  - >-
    The smiley face buttons we borrowed to rate the lobby have gone back. The results were 91 percent delighted, but most of the presses came within a single quarter hour, while a visitor's small child was waiting there.
  - >-
    We have amended the suggestion form to drop the box asking for estimated annual savings. It was putting people off, and those who did fill it in were guessing. The form now asks what the problem is and what might help.
  - >-
    I gave the go-ahead for a trial of laptop risers at six desks. Five people like them. The sixth had been using two old phone books, sees no improvement, and has asked for the phone books back.
  - >-
    The projector in the long room shows everything with a yellow tint, which is why our logo looked green at the last presentation. It turned out to be one bent pin in the wall socket. It has been straightened and we are blue again.
  - >-
    There's a friendly dispute in the planning group over the difference between a goal and an objective. We have two books that say opposite things. I have ruled that for this exercise they are all called aims, and we've moved on.
  - >-
    The intranet's classified ads page is reinstated. I took it down because it had been empty for months, and within a week heard from people with a canoe, a crib and a quantity of tomato cages. It is back under the Social tab.
  - >-
    Our trial of the diagramming software has shown that the free version does all we need, apart from putting a small watermark in the corner. I can live with the watermark. I have told the very persistent sales rep the same thing.
  - >-
    I quoted $320 for a ceiling mount for the training room projector, and that was the wrong number. It's $230. Since the mistake runs in our favor, my approval of the mount stands, and the projector can come off its stack of binders.
  - >-
    The stacked bar chart of survey results by topic has been replaced with a plain table. I watched three capable people try to compare the middle segments using the edge of an envelope, and that settled it for me.
  - >-
    We asked a few friends and relatives to call the main number and try to reach a person. The fastest took 25 seconds. My mother pressed nothing at all, waited, and came second, which has given the phone menu group something to think about.
  - >-
    The quiet corner project is finished. It amounts to two armchairs, a lamp and a bookcase turned sideways, all of which we already owned. I've signed off on the closing report, which is one paragraph and a photograph.
  - >-
    I have stopped the plan to give the printers cute names. The shortlist was good, but when the technician pointed out that he'd be getting calls saying the otter is jammed and would still have to ask where it was, I saw his point.
  - >-
    The computer at the spare desk has been running eleven minutes fast, and at least one person has hurried to lunch because of it. The small battery inside had died. It's been replaced and the machine now agrees with the wall.
  - >-
    We're keeping the same ten core questions in the staff survey, even the clumsy one about feeling energized. I would love to reword it, but then we couldn't compare with earlier rounds, so my edit is withdrawn.
  - >-
    The facilitator asked each manager to describe the company as a vehicle. We had four pickup trucks, a minivan and a tugboat. I'm not sure what she'll do with that, but the discussion about the tugboat was the best part of the session.
  - >-
    A green light now comes on outside the video room when a call is under way. It came from the suggestion box and cost $18. Since it went up, nobody has walked into the background of a call carrying soup.
  - >-
    I've approved an exception to our plain slides effort for the company history talk. It depends on old photographs, terrible haircuts and one newspaper clipping, and it would be a poorer thing in the standard layout.
  - >-
    The link checker found 173 dead links on the intranet. About a hundred pointed to the same vanished page about the old parking lot, so it's less work than it sounds. I am doing ten a day with my first coffee.
  - >-
    The pilot of the focus timer app is over. It locked distracting websites for 25 minutes at a time, and the testers report that they spent those minutes on their phones. I appreciate their honesty and won't be taking it further.
  - >-
    The wifi now reaches the picnic table. This wasn't planned, and is a side effect of moving a unit closer to the back window. I was asked whether we should turn the power down again and said to leave it as it is.
  - >-
    I said we'd remove the wall phone in the kitchen, as nobody calls it. That removal is canceled. It turns out to be the phone people use to ring their own cell when they've lost it, and it gets used most days.
  - >-
    Our improvement board had a column for Done and another for Really Done. I asked what the difference was and got a sensible answer about checking back after a month, so the second column has been renamed Checked and both are staying.
  - >-
    The label printer has been feeding a blank label before every real one, wasting half of each roll. A setting was to blame. Leave the pile of blanks with me, as I've found they are just right for jars.
  - >-
    We have set a limit of six charts on the front page of the office energy dashboard. Adding a seventh means choosing one to drop. So far that has ended every conversation about a seventh quite quickly.
  - >-
    I've read the consultant's report on our planning process. It recommends fewer planning documents, and it is 84 pages long. To be fair, the section on how we never revisit last cycle's plan is accurate and I have marked it up heavily.
  - >-
    The conference phone's two extension microphones were found in a drawer, still wrapped. They are now plugged in, and callers can hear the far end of the table for the first time. The people who sit there have been warned.
  - >-
    The suggestion panel is going to read entries with the names covered. Nobody has alleged favoritism, but I noticed that I was warmer toward ideas in handwriting I recognized. It starts with effect from the next batch of cards.
  - >-
    I took back my OK for the glossy screens on the new shared computers after seeing a sample under our ceiling lights. It was an excellent mirror. We are getting the matte version, which is otherwise the same machine.
  - >-
    The survey asked for one word to describe the office, and the top three were friendly, busy and cold. I assumed the last was about our culture and worried for days before someone explained that it's about the vent over the east desks.
  - >-
    The intranet now shows when each page was last edited. This has been mildly embarrassing for several of us, me included, and has brought about more updating in a week than all my encouragement did before.
  - >-
    We tried holding the signage steering group standing up, to keep it short. It ran the usual length and people leaned on things. The chairs are reinstated, and we'll try having fewer items on the agenda instead.
  - >-
    The photo editing pilot goes ahead after all. I had stopped it because the program wouldn't run on our older machines, but the only two people who want it both have newer ones. I should have asked that first.
  - >-
    The hold message that thanks callers for their patience was repeating every fifteen seconds and cutting off the music each time. I sat through it myself for three minutes. It has been changed to once a minute.
  - >-
    I'm told the trend line on my chart of meeting room use predicts that we'll be using the rooms 130 percent of the time before long. I have removed the trend line. The dots by themselves make the point well enough.
  - >-
    Spare chargers now live in a clear shoe organizer on the back of the storeroom door, one type to a pocket. It was a suggestion from someone on my team and it works better than the cabinet I had been pricing.
  - >-
    The planning group has finished its map of everybody who has a stake in the courtyard makeover. It covers two flip chart sheets and includes the landlord, the neighbors and the birds. We'll be talking to the first two.
  - >-
    Tray three of the main printer has been insisting it's empty when it is full. The technician found a plastic flag the size of a fingernail stuck in the down position. He freed it with a coffee stirrer and declined any praise.
  - >-
    I have signed off on captions being turned on by default on the large meeting room screen. They help people at the back as well as those with hearing trouble. They do mangle our company name, in a different way each time.
  - >-
    My request for a drone photo for the title slide is withdrawn. From above, the building is a gray rectangle with some ductwork on it. We'll use the picture taken from across the street, with the parked van cropped out.
  - >-
    The follow-up groups after the survey were meant to have eight people each. I've amended that to five, having sat in on the first and noticed that the same three did all the talking. It means two more groups, which I don't mind running.
  - >-
    We've been asked to be a reference for the polling tool we piloted. I said I would be glad to, provided I could mention that it lost our answers twice. They are thinking it over and I don't expect to hear back.
  - >-
    The old phones had a button marked Park that nobody dared to press. The new ones have it too. I have now pressed it, with a willing colleague on the line, and can report that I got her back on the third attempt.
  - >-
    I approved a glossary page for the intranet, for the abbreviations we throw around at project meetings. It has 60 entries so far. Two have no definition, because we use them regularly and can't find anyone who knows what they stand for.
  - >-
    The mug shelf project has been put on hold at the measuring stage. The team counted 112 mugs and then learned that another cupboard exists. They would like to be sure of their baseline before proposing anything.
  - >-
    A batch of our keyboards has letters that wear off, starting with E and S. The touch typists hadn't noticed. The maker is sending replacement caps free of charge, and in the meantime I've been going around with a white paint pen.
  - >-
    For the competitor exercise, each manager had to play a rival and explain how they would beat us. People took to it with alarming enthusiasm. I have four pages of notes, and the most repeated point was that our website is hard to read on a phone.
  - >-
    The deadline for naming the two huddle rooms on their door displays has passed with only one entry, which was Left and Right. As this depends on which way you are walking, I've gone with One and Two.
  - >-
    I asked for the big number at the top of the suggestions dashboard to be changed from ideas received to ideas carried out. It fell from 148 to 31. That was a little painful, but it is the figure I actually care about.
  - >-
    The shared laptop in the boardroom liked to install its updates at the very moment it was switched on for a presentation. We now leave it running overnight so it can get them done in private. No incidents since.
  - >-
    The printed booklet of survey results is canceled. The proof looked nice, but it came to 36 pages and the findings fit on two. Those two are going up by the coffee machine, where I have seen people read the fire extinguisher label.
  - >-
    My team has been testing a tool that builds slides from an outline. It is fast and the slides are handsome, but it illustrated our section on teamwork with a photograph of wolves. We'll go on choosing our own pictures.
  - >-
    The router in the annex was being unplugged every evening, and we suspected a fault for weeks. The cleaners needed the outlet for the vacuum. There is now a second outlet, and I have apologized to the internet company for my tone.
  - >-
    We have merged the recycling steering group with the green ideas steering group, after I noticed they have the same members apart from one. She has agreed to join the combined group, which frees up an hour a month for everyone else.
  - >-
    I'm putting the intranet's old left-hand menu back. The hidden one behind the three little lines looked cleaner, but page views fell by half and several people believed that the site had been emptied. Clean was my idea, so the retreat is mine too.
  - >-
    The cell signal in the basement remains nonexistent. I looked into a booster, and the landlord won't approve the antenna on the roof. I have stopped pursuing it, and a couple of people who work down there have quietly thanked me.
  - >-
    One suggestion asked simply for a clock in the training room that the speaker can see. We had one, but it hung behind them. It has been moved to the opposite wall and sessions are already ending closer to time.
  - >-
    The rolling screen cart doesn't fit through the door of the small meeting room, by about an inch. I approved the cart from the width in the brochure, which omitted the wheels. It will live in the large room, and I've bought myself a tape measure.
  - >-
    I have gone back through the last three strategy decks to see which predictions held up. We were right about roughly half, and most confident about the wrong half. I'm putting that on the opening slide of the next planning exercise.
  - >-
    The chart colors across our presentation templates are down to five, from what I counted as nineteen. The designer checked that they can be told apart on a black and white printout. I signed off once orange had been put back.
  - >-
    Our two tablets for the presentation lectern were each set up with a different person's fingerprint, which was awkward for everybody else. They have been reset as shared devices. The lectern itself still squeaks, but that is a separate project.
  - >-
    I wanted to run a survey to find out why so few people answer our surveys. A colleague suggested that I walk around and ask. It took twenty minutes, and the answer is that the progress bar sits at 10 percent for the first five pages.
  - >-
    The room booking panel pilot has a small dispute attached, over whether the glowing red edge is helpful or hostile. I have approved turning the brightness down by half while the testers make up their minds.
  - >-
    We've closed the project to reduce abandoned printouts. The pile beside the machine went from about 90 sheets a day to 20, and the only change that made any difference was a shallow tray with a sign on it.
  - >-
    The speaker in the hallway paging system has been humming for so long that I had stopped hearing it. An electrician fixed a loose ground wire, and several people have since asked me what's different about the place.
  - >-
    I said the welcome video would be removed from the intranet, and that decision stands, though I've had two appeals. It plays by itself, with sound, and shows a carpet we no longer have. A copy has been kept for sentimental purposes.
  - >-
    The planning binders from earlier cycles take up a whole shelf in my office. I have OK'd recycling all but one set. Leafing through, I found that improving internal communication has been a priority in every single edition.
  - >-
    We borrowed a curved monitor for a week to see whether one wide screen beats two ordinary ones. The testers split evenly, and the desk behind lost its view of the window. It has gone back in its enormous box.
  - >-
    The suggestion of a nap pod has now come in for the fourth round running, in what I believe is the same handwriting. The panel has again said no. I do admire the persistence, and this time there was a floor plan.
  - >-
    Correction to my note on the poster printer. It takes paper 36 inches wide, and I wrote 36 feet. I'm sorry to disappoint the person who came to me with an idea for the side of the building.
  - >-
    The coat room improvement team presented its before and after photos, and I had to ask which was which. They took it well. The new hooks are lower and there are twelve more of them, which doesn't show in a picture but is noticeable in use.
  - >-
    I have put a hold on the animated ticker along the bottom of the kitchen dashboard. It moves just fast enough that you can't finish a sentence, and then you have to wait two minutes for that sentence to come around again.
  - >-
    Our pilot of the read-aloud software has found an unexpected following among people who use it to proofread their own slides. Hearing a flat voice say synergy is apparently very effective. I've approved five more trial seats.
  - >-
    The caller display on our outgoing calls has been cutting the company name off at fifteen characters, in an unfortunate place. The phone company has accepted a shorter version. They say it takes a while to spread to every network.
  - >-
    We did an exercise where each manager named one committee or report of their own that they would stop. Mine was the monthly slide on the status of the other slides. It is now canceled, and I have had no inquiries about it.
  - >-
    The floor box under the meeting table had a lid that caught everybody's shoe. It's been replaced with a flush one. This was raised in the survey, in the suggestion box and once, loudly, in the middle of a presentation.
  - >-
    I've agreed to let the intranet editors publish a page of small fixes, listing things like a door that no longer slams. I thought it might look trivial. It has become the second most read page on the site.
  - >-
    The wifi sign in the waiting area has been reprinted with a scannable code, as visitors could never tell the zero from the letter O. I tried it with three phones, including one very old one, and all three got on.
  - >-
    The steering group wanted a logo for the declutter project, and I said go ahead so long as it took under an hour. They came back with a broom. I have declined the follow-up proposal for project mugs, on grounds they should have foreseen.
  - >-
    I am changing how we show survey scores, from averages to the full spread of answers. The open seating question averaged a calm 3 out of 5, and it turns out almost everybody gave it either a 1 or a 5.
  - >-
    The laptop bags that came with the new machines have no room for the charger. I reported this as a defect and was shown a hidden zip pocket on the underside. My complaint is withdrawn, and I've found my charger from last month.
  - >-
    We rehearsed the all-staff presentation on the actual equipment for once. It was worth doing, since the embedded video had no sound and the bottom line of every slide was hidden by the front row's heads. Everything has been moved up two inches.
  - >-
    The idea of a small experiments fund for the suggestion scheme is still with me. I like it, but I haven't worked out how to keep it from becoming another form and another panel. Leave it with me a little longer.
