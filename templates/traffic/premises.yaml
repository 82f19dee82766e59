conversations:
  - - a: The landlord wants a yes or no on taking out the juniper by the front steps. Half of it is brown.
    - b: Yes from me. Go ahead and tell them, and ask for the stump to come out too.
    - b: Hold the juniper removal. There's a nest in it with something alive inside.
    - a: Caught them in time. They'll leave it until the birds have gone.
  - - a: Could I get your sign-off on six gray stools for the kitchen counter? They're $74 each.
    - b: Do they have backs? Nobody would sit on the last ones.
    - a: Low backs and a footrest. I tried one for a whole sandwich.
    - b: Good enough for me. The six stools are approved.
  - - a: The small conference room is 11 by 14, for whoever was sketching the new layout.
    - a: Correction on the small conference room, it's 11 by 12. I was reading a drawing from before the closet went in.
    - b: That rules out the oval table, then. I'll redraw it with the round one.
  - - a: I'm withdrawing my request for a second bike rack. I've been counting and we never have more than four bikes.
    - b: One of those hasn't moved since I started here, so really three.
  - - a: Are we still painting the wall behind reception dark green?
    - b: I stopped the green wall after I saw the swatch under the ceiling lights. It looked black.
    - c: Those were the old bulbs. I held it up again just now and it's definitely green.
    - b: Went and looked, and you're right. The green reception wall stands after all.
  - - a: Who turned the big table in the training room sideways?
    - b: Me. I thought it would give people a better view of the screen.
    - a: It does, but now the closet door only opens about five inches.
    - b: Ah. I'll put the training room table back the way it was.
  - - a: The stairwell lights went out on me between floors again. What is that sensor set to?
    - b: Ninety seconds. I can change the stairwell timer to five minutes, it's just a little dial.
    - a: Please. I was carrying a fan and had to wave it around.
  - - a: The locksmith says he can put both garden gates on one key for $65. Any objection?
    - b: None, go ahead. I've never picked the right key on the first try.
    - a: Wrong number on the garden gates, sorry. It's $85, one of the cylinders is an odd size.
    - b: Still fine with me at $85 for the gates.
  - - a: How did the fire drill go at your end of the building?
    - b: Everyone was outside in just under four minutes, but about half went to the wrong tree.
    - c: To be fair, the map just shows a tree, and we have nine.
    - a: Leave it with me. I'll get a post put in with a green sign on it.
  - - a: Any reason not to give the old blue couch to the community theater? They'd come and get it.
    - b: No reason at all. You have my OK on the couch.
    - c: The quiet room was supposed to get that couch, I thought.
    - b: It was, and I forgot. I take back my OK on the blue couch, and I'll tell the theater myself.
  - - a: The accessible restroom door takes a real shove. I watched a visitor with a cane struggle with it.
    - b: The closer is probably wound too tight. I'll get the building engineer up here.
    - b: He's been and adjusted it. You can open it with two fingers now.
  - - a: I'd like to cancel the compost bin trial. The fruit flies have reached the copier.
    - b: Can we try one with a proper lid first? The one we have is basically a bucket.
    - a: All right, the compost trial is reinstated, with a lid. I'll be watching it closely.
  - - a: The sign shop sent the proof for the lobby directory. Looks fine to me.
    - b: Stop the lobby directory, the arrow for the elevators points at the broom closet.
    - a: So it does. I've asked them to flip it and send another proof.
  - - a: Is there a limit on how much weight the new floating shelves in the lounge can take?
    - b: Forty pounds a shelf, according to the installer. The big jade plant is staying on the floor.
  - - a: The landlord is disputing that the crack in the front walk is theirs. They say our planter caused it.
    - b: I have a photo of that crack from before we owned the planter.
    - a: You have photos of the sidewalk on your phone?
    - b: It's a photo of my dog, but the crack is very clear.
  - - a: Can we make an exception to the all-white blinds for the projector room? It needs blackout ones.
    - b: Fine by me, provided the side facing the street is white. That's all the landlord cares about.
    - a: They come with a white backing, so we're good there.
  - - a: I told the carpenter to make the coat rail eight feet long.
    - b: There's a fire extinguisher at the seven foot mark on that wall.
    - a: Thanks. I've amended the coat rail to six feet, and luckily he hadn't cut anything.
  - - a: Does anyone know what the switch beside the kitchen door does? I've been flipping it for ages.
    - b: It runs the outlet under the window, where the toaster is.
    - c: Well, that explains a great deal about the toaster.
  - - a: What's the deadline for choosing the hallway carpet? I've had the samples in my trunk for a while.
    - b: The installer needs to know before he finishes the stairs. I like the flecked one.
    - a: Flecked it is. I poured coffee on all three and can't find it on that one.
  - - a: I'm thinking of moving the motorcycle spaces over by the transformer. It's a triangle no car can use.
    - b: Good use of it. Approved, assuming the landlord doesn't mind.
    - b: On second thoughts, leave the motorcycle spaces where they are. The utility has a keep clear notice on that transformer.
  - - a: The cleaners asked if they can switch to an unscented floor soap.
    - b: Yes, gladly. The lemon one gives two people on my team a headache.
    - a: I'll let them know. They have about half a jug of lemon to get through.
  - - a: We have 31 folding chairs in the basement, I just counted.
    - b: Did you look behind the water heater? There used to be a stack there.
    - a: I did not. Correction, 43 folding chairs, two of which no longer fold.
  - - a: Could the frosted strip on the glass meeting room go a bit higher? It hides everything but our faces.
    - b: I signed off on that height sitting down, which was a mistake. I'll have them add twelve inches.
  - - a: I've put the picnic table move on hold. There are wasps living under one of the benches.
    - b: How many wasps are we talking about here?
    - a: I didn't stay to count. The groundskeeper is going to deal with them.
    - c: He's been, and the nest is gone. The picnic table move can go ahead.
  - - a: The electrician can add two floor outlets under the boardroom table for $380. That gets rid of the taped-down cord.
    - b: Approved. I've caught my foot on that cord in front of guests more than once.
    - c: Will he have to cut into the carpet for that?
    - a: Two holes the size of a saucer, with brass lids.
  - - a: Why is there a traffic cone in the second floor corridor?
    - b: A ceiling tile is sagging above it. I'd rather it landed on the cone.
    - a: Reasonable. Does the landlord know about the tile?
    - b: Yes, and they're bringing a ladder and a new one.
  - - a: I said no to the hand dryers earlier because of the noise. I've now heard the quieter model at the library.
    - b: And what did you make of that one?
    - a: I could hold a conversation next to it. I withdraw my objection to the hand dryers.
  - - a: The designer wants to name the meeting rooms after rivers.
    - b: Could we not? People have only just learned Big, Small and Upstairs.
    - c: I liked the rivers, but I won't fight for them.
    - a: Then I'm canceling the river names. She has plenty else to get on with.
  - - a: Does the five foot height limit on partitions count the glass bit on top?
    - b: The designer says it does. Her whole idea is that daylight reaches the middle row.
    - a: Then my partition sketch is four inches over. I'll change it to the shorter panel.
  - - a: The spare key to the flagpole box has turned up. It was in the flagpole box.
    - b: Good, then I'll cancel the replacement flagpole key. How did you get it open?
    - a: It turns out the box was never locked.
  - - a: Am I OK to have the dead refrigerator in the basement hauled off? The scrap man will do it for nothing.
    - b: Yes, go ahead. Is it definitely dead, or just unplugged?
    - a: I plugged it in to check. It hummed for a second and tripped the breaker.
  - - a: The ramp handrail stops about a foot short of the bottom. Was it always like that?
    - b: Since they repoured the landing. The welder is making an extension.
    - c: Is he matching the black? The last repair came out silver.
    - b: He's repainting the whole rail, so it will all match.
  - - a: I gave the go-ahead for a wall clock in the reading nook and I'd like to take that back.
    - b: It's already up. What's the matter with it?
    - a: It ticks. In a room that size it's all you can hear.
    - b: I'll swap it with the silent one from the corridor.
  - - a: With effect from the next bulb change, the lobby pendants go from cool white to warm white. I've told the electrician.
    - b: All seven at once, I hope? A mix would look odd.
    - a: All seven, while he has the tall ladder here.
  - - a: The window washers can't get at the courtyard side because of our trellis.
    - b: It lifts off its hooks. I'll take it down for them and put it back afterward.
    - a: I had no idea. I'll tell them the courtyard windows are on again.
  - - a: Who has the final word on the dishwasher rack dispute? Forks up or forks down?
    - b: The sticker inside the door shows them up, and knives down.
    - c: I accept the ruling on forks, but I'm not happy about it.
  - - a: I'd like to turn the old phone closet into a place to hang wet coats and umbrellas.
    - b: Is there anything still live in there? I remember blinking lights.
    - a: Just checked, and one box is blinking. Coat closet idea is on hold until I find out whose it is.
  - - a: The paving crew says the speed bump will be four inches high. That sounds like plenty.
    - b: My car would sit on top of it and rock. Can they do three?
    - a: They can. I've changed the speed bump to three inches, with yellow stripes.
  - - a: Did we ever get a cover for the patio grill? It's starting to rust at the hinges.
    - b: I OK'd a $35 one and it turned out to fit a much smaller grill. The store is swapping it.
  - - a: The braille on the new stairwell sign says floor two. It's hanging on floor three.
    - b: Good catch. Are the two signs just swapped, do you think?
    - a: Went down and checked, and yes. The installer is coming back to switch them.
    - c: I'll walk the other floors with him while he's here.
  - - a: Requesting a blessing for pulling the doors off the kitchen's upper cabinets. Open shelves would show where things go.
    - b: They would also show what's in there. Have you looked lately?
    - a: I have now. Consider the open shelving proposal withdrawn.
  - - a: The vending machine lights stay on all night. The service guy says he can turn them off and leave it running.
    - b: Go ahead. People may think it's broken, though.
    - a: The keypad still glows, and he has a sticker that says it's working.
  - - a: Three of the new desk chairs sink slowly when you sit on them.
    - b: Is that what that is? I thought my desk was getting taller.
    - a: Bad gas cylinders. The showroom is sending someone to replace all three.
  - - a: I approved bark mulch for the front beds, but the landscaper is pushing river stone.
    - b: Stone ends up in the mower and then in somebody's windshield. We had it at my last place.
    - a: That settles it. My approval of the bark mulch stands.
  - - a: Can the recycling station move to the other side of the kitchen door? People reach the trash first and give up.
    - b: Worth a try. I'll drag it over after lunch.
    - c: Just went by and there are actual cans in the can bin.
  - - a: The painters want to know if the radiators get painted along with the walls.
    - b: Yes, same color, so they disappear a bit.
    - b: Amending what I said about the radiators. Paint the plain steel ones only. The cast iron one in the lobby stays bare.
    - a: Got it. I've put blue tape on the lobby one.
  - - a: Is the locker by the back stairs, number 17, anybody's? It's had a padlock on it forever.
    - b: Mine, I'm afraid. I lost the combination and there's only a pair of sneakers in it.
    - a: The super has bolt cutters, if you ever want the sneakers.
    - b: He has my permission to cut it. I'd like to see them again.
  - - a: We can have the rooftop sign go dark at midnight instead of burning until dawn. It only needs a timer.
    - b: I'm for it. What does the timer run?
    - a: About $120 installed, and the electrician thinks it will stretch the life of the letters.
    - b: Signed off. Nobody is looking for us from the highway at that hour.
  - - a: I've stopped the delivery of the big lobby rug. I measured the space in feet and the catalog was in meters.
    - b: How big was that rug going to be?
    - a: It would have gone through the lobby and some way up the stairs.
  - - a: The shelter drill showed that the inside corridor fits about fifty people comfortably. We had sixty-two.
    - b: The old darkroom has no windows either. It could take the rest if the easels came out.
    - a: I'll go look at it with the building manager. Leave the darkroom with me.
  - - a: Could we reinstate the bench by the side entrance? People waiting for rides are sitting on the curb.
    - b: It only came out for the brick repair. I think it's behind the shed.
    - c: It is, and it's fine apart from cobwebs. Two of us can carry it back.
  - - a: The acoustic panels come in twelve colors and the designer has chosen mustard.
    - b: I wasn't sure until I saw it next to the gray. I'd sign off on mustard.
    - c: If they stop the echo in that room they can be any color she likes.
  - - a: I told everyone the water would be off on the east side while the plumber changes the valve.
    - a: Correction, the water shutoff is the west side. I was holding the floor plan upside down.
    - b: I've already filled two pitchers and a kettle, so the west side is welcome to them.
  - - a: Is it all right if I take the arms off my chair? They hit the desk.
    - b: Fine with me. Tape the bolts to them so they can go back on someday.
    - a: Done. They're in a bag on top of the tall cabinet.
  - - a: The landlord is offering us the cage next to ours in the basement. It's about 60 square feet.
    - b: Tempting, but we'd only fill it. What's the floor like?
    - a: Damp along the back wall, with a tide mark.
    - b: Then it's a no on the second cage. Thank them for thinking of us.
  - - a: The automatic front door closes too fast. It caught the back of somebody's stroller.
    - b: It's set to stay open four seconds. I'm having it changed to ten.
    - c: Could they move the push button too? You have to back up once you've pressed it.
    - b: I'll raise the button with the technician when he comes.
  - - a: Put a hold on tossing the old brass door plates. Someone upstairs wants to mount them in a frame.
    - b: They're already in the scrap box, but it hasn't gone anywhere. I'll fish them out.
  - - a: How many desks did we settle on for the annex, eight or ten?
    - b: I approved ten, then walked it with a tape. With ten, the person in the corner can't get out.
    - a: So eight, and I'll amend the annex drawing?
    - b: Eight desks, yes. Use the spare corner for a coat stand.
  - - a: The ice maker is making a sound like someone dropping cutlery down a well.
    - b: That's scale. I have the cleaning solution, it just needs an hour when nobody wants ice.
    - a: There is no such hour, but I'll back you up.
  - - a: I was going to cancel the entry mat service and just get our own mats.
    - b: Who would wash them? They weigh about thirty pounds wet.
    - a: I hadn't got that far. Fine, the mat service stays as it is.
  - - a: Can I have an OK for a convex mirror at the garage exit? You can't see people on the sidewalk.
    - b: Absolutely. Get the bigger one, the 26 inch.
    - c: The pillar belongs to the landlord, so they'll want to drill the holes.
    - a: Already asked, and they're happy to put it up.
  - - a: The contractor found a window behind the drywall in the storeroom. A whole window, with glass.
    - b: Does it look out on anything in particular?
    - a: The alley, but it lets in real daylight. He's asking whether to cover it up again.
    - b: Tell him to stop the drywall on that side. I want to keep the window.
  - - a: My vote is to get rid of the lectern. It hasn't been used since I've been here.
    - b: I use it. I stand at it to read when my back is bad.
    - a: Didn't know that. I take back what I said about the lectern.
  - - a: The cleaners wiped the whiteboard with my seating sketch on it.
    - b: Had you written anything on it to say it should stay?
    - a: Yes, on the back, where it was no use to anyone. I've mostly remembered it.
  - - a: The car charger installer says the panel can support two chargers. I'd been telling people four.
    - b: Is two a hard limit, or is it two without more work?
    - a: Two without a new panel. He'll lay empty conduit for the others while the trench is open.
    - b: Sensible. Go ahead with two chargers and the spare conduit.
  - - a: I'm making one exception to the matching frames in the corridor. The old aerial photo keeps its oak one.
    - b: Good. I think it's glued in anyway, we tried once.
  - - a: Has anyone else noticed the exit sign by the kitchen buzzing?
    - b: Yes, and now that you've said it I can't hear anything else.
    - c: The super has a new one on his cart. He's working his way down from the top floor.
  - - a: I turned down the skylight shade because $900 seemed steep for one piece of cloth.
    - b: Have you sat at the desk underneath it around lunchtime?
    - a: I just did, for ten minutes. I'm reversing myself, the skylight shade is approved.
  - - a: The reupholsterer wants to know, vinyl or fabric for the lunchroom booths?
    - b: Vinyl. I've seen what happens in those booths when there's chili.
    - c: Agreed on vinyl, but could it be something other than red?
    - a: He has a navy. I'll tell him navy vinyl.
  - - a: Our neighbors down the hall have asked to borrow the eight foot stepladder again.
    - b: That's OK with me. Did they ever bring it back from last time?
    - a: Now that I look, no. I think they may have forgotten they have it.
  - - a: The landlord's deadline for clearing our stuff off the roof terrace has moved. The roofers are running behind.
    - b: Then I'll hold off on dragging the terrace umbrellas downstairs. No sense tripping over them any longer than we have to.
  - - a: I'd like to drop the water heater under the kitchen sink from scalding to merely hot.
    - b: Please do. The tea people use the kettle anyway.
    - a: Turned it down one notch. It took longer to move the sponges than to do it.
  - - a: The evacuation chair is mounted behind the stairwell door, so opening the door hides it.
    - b: We noticed that in the drill too. The opposite wall is clear.
    - c: I've asked for the bracket to be moved across. The landlord approved it on the spot.
  - - a: I said the hedge along the drive should come down to three feet.
    - b: The gardener thinks that much at once would kill it. He suggests four and a half for now.
    - a: He knows better than I do. Change the hedge to four and a half feet.
  - - a: Are we keeping the pencil sharpener that's screwed to the copy room wall? The plasterer is asking.
    - b: I said it could go, but three people have since come to see me about it.
    - a: So it's reprieved? He needs to know whether to fill the holes.
    - b: The sharpener is reinstated. He can put it back once the wall is dry.
direct:
  - That was my box of cabinet handles on your chair, sorry. I set it down to answer the phone and wandered off. I've collected it.
  - I told you the draft by the copier was coming from the window. Correction, it's the vent above it, and the building engineer has now closed it halfway.
  - The footrest you noticed in the corridor wasn't being thrown out after all. Its owner came looking for it, so I've put it back.
  - Thanks for catching the kitchen door while I had the water jug. A proper hook for that door has been approved, so I can stop relying on passersby.
  - In case you heard drilling, that was the new key cabinet going up on the other side of the wall. Four holes, all finished.
  - I withdraw what I said about the orange armchair. I sat in it for a long phone call and it's the best seat in the building.
  - The plan to move the tall bookcase into your corridor is canceled. It won't go around the corner, and we tried it both ways up.
  - You were right about the smell near the elevator. It was a clementine, behind the umbrella stand, and it has been removed.
  - The gray van that was parked across two spaces belongs to the elevator mechanic. I was all set to leave a note, and then he fixed the elevator.
  - Small thing, but the ceiling light that flickered near the supply shelves has a new ballast. I stood under it for a full minute and it behaved.
  - I gave you the wrong number for the steps from the garage when we were comparing notes. It's 38, not 48. It only feels like 48.
  - The little blue dots on some of the desks are mine. They only mark which ones have a wobbly leg, and they'll come off as each gets fixed.
  - I've put the replacement kitchen faucet on hold. The plumber changed a forty cent washer and the old one has stopped dripping.
  - Your remark about the sticky side gate reached the groundskeeper. He planed a bit off the edge and it swings like new.
  - If you saw me lying on the floor of the conference room, I was fine. I was looking for the model number under the table.
  - The fern from the landing is recovering in my office. It was sitting right under a vent. It'll go back out once it has a few more fronds.
  - On second thoughts I'm keeping my old desk lamp, so ignore my talk of giving it away. The new one has five settings and I dislike them all.
  - The landlord finally OK'd a hook on the inside of the restroom door. I mention it because you once heard me go on about it at some length.
  - That short chirp from the alarm earlier was a technician changing a backup battery. It wasn't a drill, and he's sorry he didn't warn anybody.
  - I found the missing caster from the kitchen cart. It had been holding down papers on my own windowsill, so I've stopped blaming the movers.
letters:
  - subject: Update
    body: |-
      I said a while back that the wall between the two small meeting rooms would be coming out. I have to take that back. The contractor cut a hole to look inside and found the drain from the floor above running straight down the middle.

      Moving the pipe would roughly triple the size of the job, so the two rooms will stay two rooms. He is patching the hole and will repaint that wall on both sides. I know some of you had already started talking about where the big table would go, and so had I.
  - subject: Restriping the parking area
    body: |-
      The landlord has approved the new striping layout. Spaces go from eight and a half feet wide to nine, which costs us three spaces along the fence and should mean fewer door dings. I counted empty spaces at the busiest part of the day on five occasions and never found fewer than eleven, so I am comfortable with the trade.

      The crew will paint half at a time and put out their own cones. The old lines get ground off first, because last time they were painted over and came back through.
  - subject: Correction
    body: |-
      In my note about the lunchroom floor I called the new surface cork. It is linoleum, in a color the manufacturer has chosen to call Cork. Several of you raised sensible worries about spills and chair legs, and one of you sent me an article, all on the strength of my mistake.

      The linoleum can be mopped like the old floor and the chairs will not dent it. My sign-off on it is unchanged. There is an offcut on the counter by the toaster.
  - subject: Lower section at the front counter
    body: |-
      The carpenter is going ahead with a lowered section at the left end of the front counter. It will be three feet wide with knee room underneath, so a visitor in a wheelchair can talk to us face to face and has somewhere to set things down.

      The first drawing had it at the right end, behind the pillar. I asked for that to be amended, since nobody coming in the door would have seen it. We lose one drawer, which turned out to contain a dead flashlight and some takeout menus.
  - subject: One more thing
    body: |-
      I forgot to mention the microwaves. We will be keeping both, but they are moving to opposite ends of the kitchen. The electrician has confirmed that they share a circuit where they are now, which is why the lights over the sink go out whenever two people want soup.

      I had been ready to approve a whole new circuit at $640. He pointed out, against his own interest, that the outlet by the window is already on a different one. All we need is a small shelf.
  - subject: The oak by the driveway
    body: |-
      The arborist has been up the big oak and the news is better than I expected. The trunk is sound. Two limbs over the driveway are dead and will come off, and a third will be cabled.

      The landlord had been planning to remove the whole tree and has now withdrawn that plan. There will be a chipper running for part of a morning, and it will be loud on that side of the building. The chips are going on the path behind the shed, where it gets muddy.
  - subject: Second thoughts
    body: |-
      I was the one pushing for glass doors on the offices along the north corridor, and I have changed my mind. I spent an afternoon in the one office that already has a glass door. Everyone who walks by looks in, and then feels they should wave, and then I feel I should wave.

      I have told the designer to cancel the glass doors. We will keep the wood ones and add a narrow pane beside each, which gets some daylight into the corridor. That was the reason for doing it in the first place.
  - subject: How the blocked stairway drill went
    body: |-
      For the last drill we put a cardboard sign on the main stairs saying they were full of smoke, to see what would happen. Most people turned around and found the back stairs without any fuss. The building was empty in five minutes and ten seconds, about a minute slower than usual.

      The delay was nearly all at the bottom, where the outside door sticks and the first person to reach it assumed it was locked. The landlord has since rehung that door. Thank you to everyone for taking a piece of cardboard seriously.
  - subject: Where things stand
    body: |-
      The shower room on the ground floor is still on hold. The tile is up and the fixtures are in, but the floor was laid sloping very slightly away from the drain. The tiler disputes this. The plumber settled it with a marble.

      They have now agreed that the floor will be taken up and redone. I have not signed off on the room and will not until I have watched a bucket of water go where it should. My apologies to the cyclists and lunchtime runners, who have waited long enough.
  - subject: Solar panels on the carport
    body: |-
      The landlord has decided to put solar panels on the carport roof, forty-eight of them, and asked whether we had any objection. I said we had none. The power will run the outdoor lighting and the elevator, so we will not see much difference indoors.

      The installers expect to work on one bay at a time. They have also agreed to fix the gutter at the far end while they are up there. I am told there will be a small screen in the lobby showing how much is being generated.
  - subject: Small change
    body: |-
      The new cubbies by the back entrance will be four rows high instead of five. When the carpenter held the top row in place, only two of us could see into it, and anything pushed to the back would have been there for good.

      That brings the count down from thirty to twenty-four. He is using the leftover plywood to make a low shelf for boots and helmets, which I have OK'd. The finish is still clear varnish, and it will smell of that for a couple of days.
  - subject: Mice in the storage shed
    body: |-
      We have had mice in the storage shed. They got into the box of tablecloths and one of the banners, and they seem to have been very comfortable. There is no sign of them in the main building.

      The pest man found a gap under the door about the thickness of a pencil and has fitted a metal strip across it. I have approved eight lidded plastic tubs for everything made of cloth or paper. The tablecloths are beyond saving. The banner is usable if someone stands in front of the lower left corner.
  - subject: Following up
    body: |-
      A few of you asked what became of the sound masking trial in the open area. It ran at three different volumes. At the highest, people said it was like working on an airplane. At the lowest, nobody could tell it was on, and I received two complaints about it on a day when it was off.

      I had decided to stop there and send the speakers back, but the middle row asked me to reconsider, so the system is reinstated over their desks only, at the middle setting. The rest of the ceiling stays silent.
  - subject: Elevator interior
    body: |-
      The landlord is redoing the inside of the elevator and, unusually, asked for our opinion. The choices were brushed steel or a dark wood effect. I went with steel because the car is small and the wood made it feel like a wardrobe.

      I also asked for a handrail on the back wall and a voice that announces the floor, and both were approved. The carpet is being replaced with rubber tile. The work will be done overnight, so the most any of us should notice is quilted padding on the walls for a while.
  - subject: Never mind
    body: |-
      My earlier note about a leak over the second floor landing can be disregarded. There was certainly a puddle, and I did have the building engineer up in the ceiling with a flashlight for most of an hour. He found everything perfectly dry.

      The water was coming from the rubber plant, whose pot has cracked and which at least three people have been watering independently. I have canceled the roofer. The plant has a new pot and a saucer, and the engineer has been very gracious about the whole thing.
  - subject: Sit-stand desk trial
    body: |-
      We have finished trying out the two sit-stand desks. The electric one was raised and lowered several times a day by everyone who had it. The hand crank one was raised once, took fifty-two turns, and stayed there.

      I have therefore signed off on the electric model for the next batch of replacements, with a limit of six for now because that is how many old desks are actually worn out. The tops will be the same maple color as the rest. The crank desk is going to the copy room as a permanent high table.
  - subject: A bit of good news
    body: |-
      The city has agreed to put a curb ramp at the corner between the bus stop and our front walk. At present anyone on wheels has to go down the street to the next driveway and come back along the gutter.

      Our first request was turned down because we had described the wrong corner. We amended it, added photographs, and got the neighbors to add their names. There is orange paint on the sidewalk now, which I am told is the first step. The crew will lay a temporary plywood path while the concrete cures.
  - subject: Glass recycling
    body: |-
      The glass bin is back. It was taken away when the hauler stopped accepting glass mixed in with cans, and since then one kind person has been driving our jars to the town drop-off in her own car.

      The landlord has now found room for a separate glass cart in the enclosure out back, shared with the other tenants, so I have reinstated the kitchen bin. It is the short purple one. I chose a small size deliberately, because the cleaners have to lift it and a full one is surprisingly heavy.
  - subject: Revised figure
    body: |-
      I gave the wrong number when I was boasting about the new basement lighting. I said it had cut the electricity used down there by 80 percent. The true figure is 55 percent. I had compared a full period on the old tubes with a part period on the new ones, and someone on my team was good enough to point it out privately.

      It is still a decent result, and you can now read the labels on the bottom shelves without using your phone. The chart on the kitchen wall has been corrected.
  - subject: Rekeying the side door
    body: |-
      The side door lock is so worn that it can be opened with the key to the paper towel dispenser, as the super demonstrated to me with some pride. A new cylinder is going in.

      I first told the locksmith to do all the outside doors at once, then withdrew that when he showed me the others are in good shape. So it is the side door only. He is pinning the new cylinder to match the existing keys, which means nothing changes on anybody's key ring. It may feel a little stiff at first.
  - subject: For what it's worth
    body: |-
      I lost the argument about the lobby ceiling. I wanted it left open with the ducts showing, and the designer wanted wood slats. We each made our case to the landlord, who ruled for the slats in about a minute on the grounds that somebody would have to dust the ducts.

      Having now seen the first section go up, I think they were right. It is warmer looking and the room is noticeably quieter. I have withdrawn my alternative sketch and would be glad if it were not brought up again.
  - subject: Quiet room furnishings
    body: |-
      The quiet room is nearly finished. It has an armchair, a side table, a lamp with a dimmer, and a slider on the door that shows when it is occupied. The small sink is connected and works.

      I said no to a desk, because I think a desk would turn it into one more office. I did make an exception to the plain walls for a large photograph of a marsh, which a colleague took and had printed. The only thing still missing is the window shade, which arrived two inches too narrow and is being remade.
  - subject: Back to the original plan
    body: |-
      The water fountain is staying outside the restrooms after all. I had approved moving it to the main corridor when we add the bottle filler, then put the move on hold when the plumber started talking about cutting the slab.

      He has now traced the drain and says it would mean a trench nineteen feet long. So the first plan stands, with a new two-height fountain and filler in the same alcove as the old one. It will be chilled and filtered, and the stream will clear the spout by more than the present half inch.
  - subject: Carpet cleaning results
    body: |-
      The carpets in the main work area have had their deep clean, and it turns out they are blue. The crew made three passes along the route between the desks and the coffee machine.

      Two stains did not come out, the toner by the big printer and whatever happened near the window. I have given the go-ahead to replace those squares from the spare box in the basement, nine in all. The new ones will look brighter than their neighbors for a while. Any chairs that ended up at the wrong desks have, I believe, been sorted out.
  - subject: Quick note
    body: |-
      The scaffolding going up on the street side belongs to the landlord's masons, who are repointing the brick above the second floor windows. The front entrance will stay open, with a covered walkway over it.

      They had intended to wrap the whole face of the building in solid sheeting. I objected, since it would have left a dozen people without daylight, and they have changed it to mesh. There will be some grinding noise and the occasional face at a window. The foreman says they do not look in, and that they have seen it all anyway.
  - subject: The sign at the road
    body: |-
      I have signed off on the replacement for our sign at the road. The street number will be twelve inches high and at the top, since that is what drivers are actually looking for. On the present sign it is four inches high and behind a shrub.

      The sign shop proposed a lighted box. The town has a limit on those along our street, so it will be painted aluminum with a small lamp on the ground instead. The stone base stays. The shrub is being moved about six feet to the left.
  - subject: Sorry about this
    body: |-
      The new soap dispensers were my choice and they have been a failure. The sensor responds to sleeves, passing shadows and the lid of the trash can, and only sometimes to hands. The cleaners have been wiping soap off the counters twice a night.

      I have stopped the installation before it reaches the upstairs restrooms and asked for the old pump dispensers to be put back downstairs. Fortunately the super never throws anything away and still had them. There will be a few extra screw holes in the wall until he gets to them.
  - subject: Old drafting table
    body: |-
      The oak drafting table that has been in the back hall for as long as anyone remembers has found a home. The high school art teacher came to see it and wants it for her classroom.

      I had approved sending it to the dump and am glad that nobody acted on that promptly. That approval is withdrawn. She is bringing a pickup and two strong students, and the top unbolts, so it should go out the back door without trouble. The hall will be about three feet wider, and I would like to keep it that way.
  - subject: Not quite finished
    body: |-
      I walked the renovated back office with the contractor and came away with a list of fourteen small things. Most are paint touch-ups. One switch plate is crooked, one door rubs, and a length of baseboard simply ends, for no reason either of us could see.

      He asked me to sign off on the room anyway and trust him for the rest. I like him, but I said I would wait. He has set himself a deadline of finishing before his crew moves on to the stairwell, and the furniture will go in after that.
  - subject: Hearing loop in the large meeting room
    body: |-
      The large meeting room now has a hearing loop under the carpet. It sends sound from the room's microphones straight to hearing aids that have the right setting. A colleague who wears them tried it from every seat and found one dead spot by the door, which the installer has fixed.

      I had originally approved a portable unit at $310, and changed to the built-in kind after learning that the portable one reaches about as far as one chair. There is nothing to switch on. A small blue sign by the door says it is there.
  - subject: An answer at last
    body: |-
      The knocking in the wall by the east stairs has been explained. It is a hot water pipe that expands and rubs on a bracket whenever the tenant upstairs runs a dishwasher. It took three visits to find, because it never happened while the plumber was in the building.

      The landlord had disputed that there was any noise at all until one of my team recorded it. A felt pad has now been fitted behind the bracket. I have taken the matter off my list, where it had been sitting longer than anything else.
  - subject: Meadow strip along the back fence
    body: |-
      The unmown strip along the back fence is deliberate. The groundskeeper suggested letting it go to native grasses and wildflowers, which saves him an awkward slope and saves watering, and the landlord gave it the OK.

      It was mown once by mistake, by a crew member who thought he was catching up. There are now stakes and a rope around it. A three foot border will be kept short beside the path so that it looks intended. I am warned that it will be mostly weeds to begin with and that we should not lose our nerve.
  - subject: Change of plan
    body: |-
      We are not getting the two phone booths I described. They would each have needed their own sprinkler head, and the ceiling in that corner is solid concrete. I have canceled them with the showroom.

      Instead the contractor will put a door and a vent on the alcove where the fax machine used to live, and line it with felt. It makes one booth rather than two, but it has a sprinkler already and room for a real chair. I tried a call from there with a moving blanket over the opening and it was very good.
  - subject: Geese at the pond
    body: |-
      The landlord has tried a plastic coyote to keep the geese off the path by the retention pond. It worked for about as long as it took them to notice that it never moves. One of them now sleeps against it.

      The next proposal was a noise cannon, and I asked them to stop right there. We have agreed instead on a low fence and a band of tall planting at the water's edge, which geese apparently dislike walking through. In the meantime the groundskeeper is hosing down the path each morning.
  - subject: Something I should have mentioned
    body: |-
      The small white discs that have appeared on the meeting room ceilings are air sensors. They measure carbon dioxide and tell the ventilation to speed up when a room is full and ease off when it is empty. They have no camera and no microphone, and I am sorry I did not say so before they went up.

      I approved four as a trial. So far they have confirmed that the corner room gets stuffy after twenty minutes with six people in it, and the engineer has opened a damper that had been shut since the building was built.
paragraphs:
  - >-
    I have approved a new awning for the back entrance, in plain charcoal canvas. The old one had split along the seam and was sagging onto the door. The frame is sound and will be reused, so the installers should be in and out in a couple of hours.
  - >-
    I am taking back my OK for the beanbags in the lounge. I borrowed one to try, and getting out of it in front of my team was not an experience I want to offer to visitors. We are looking at two ordinary low armchairs instead.
  - >-
    The pothole at the foot of the driveway has been filled. The landlord's first patch lasted less than a week, so this time I asked them to cut it square and do it properly. I have driven over it several times on purpose and it seems solid.
  - >-
    A correction to what I said about the kitchen countertop. The replacement is eleven feet long, not fourteen, because the stretch by the refrigerator is in good shape and is staying. The two patterns are close, and the seam will be hidden under the coffee machine.
  - >-
    I have put the corridor wallpaper on hold. When the decorator peeled back a corner she found two older layers underneath and some soft plaster under those. She wants the wall to dry out before she says what it needs, and I am not going to rush her.
  - >-
    We now have a bucket for dead batteries on the shelf above the paper recycling. I have agreed to run it over to the county collection point when it fills. I expected that to be a rare event, but people have evidently been saving them up in drawers.
  - >-
    The round doorknobs on the ground floor are being changed to levers, seventeen in all. They are easier for anyone with a weak grip, and for anyone carrying two coffees. I chose the satin finish because the polished sample was covered in fingerprints before I had finished looking at it.
  - >-
    On second thoughts I am leaving the reception desk facing the way it does. We taped out the new position on the floor, and whoever sat there would have had the glare from the front doors in their eyes and their back to the elevator. The tape is coming up.
  - >-
    I went through the jar of unlabeled keys with the super. Of forty-one, we matched twelve to doors and five to cabinets, and one starts a mower the landlord no longer owns. The matched ones have tags now. The remainder are in an envelope in case a lock turns up.
  - >-
    The lawn sprinklers have been watering the front sidewalk, and occasionally a passerby, so I asked for them to be stopped until the heads could be adjusted. Three had been knocked around by the mower. They are aimed at the grass again and I have given the go-ahead to restart them.
  - >-
    My approval of the gray paint for the stairwell stands after all. I wavered when the first coat went on looking lilac, and I made the painter wait while I fretted. It dried to exactly the color on the card, as he had told me it would.
  - >-
    The cleaners have a new backpack vacuum, which is much quieter than the upright and gets under the desks. Their supervisor asked if they could keep it in our utility closet rather than carry it up from the basement every night, and I was happy to agree.
  - >-
    I have withdrawn my suggestion of a fish tank for the lobby. I spoke to someone who looks after one, and she described the upkeep in enough detail to cure me. The corner will get a tall plant and a lamp, neither of which needs feeding.
  - >-
    The tall steel shelves in the supply room have been bolted to the wall. I leaned on one while reaching for envelopes and felt it come toward me. The super did all six the same afternoon, and we moved the heavy boxes to the bottom while everything was off.
  - >-
    Our dispute with the tenant next door over the shared dumpster enclosure is settled. Each of us believed the other was leaving the gate open. It turns out the latch does not catch and the gate drifts open by itself. I took them some doughnuts and the landlord is replacing the latch.
  - >-
    I signed off on yellow edge strips for the steps down to the lower level. The carpet there is a busy pattern and it is hard to see where one tread ends, particularly in bifocals. They are not pretty, but I have already noticed people taking those steps with more confidence.
  - >-
    The ceiling fans in the lunchroom are working again. I had been told the motors were burned out and was about to approve replacements at $210 apiece. Then the electrician found the wall control, switched off, behind the bulletin board that we hung there ourselves.
  - >-
    I gave the wrong number for the visitor parking spaces when I spoke to the sign shop. We have five, and I said six. So there is a spare Visitor sign in my office, and I have so far resisted several suggestions about whose door it should go on.
  - >-
    The window film on the south side is in, and the people who sit there say they can see their screens with the blinds up for the first time. From outside it has a slight bronze tint. I had asked the landlord to approve that in advance, and they have no complaints.
  - >-
    I have canceled the plan for a gas fire pit on the patio. Once we allowed for the distance it has to be from the wall, the tree and the door, the only remaining spot was in the middle of the footpath. We will get two more chairs instead.
  - >-
    The mug shelf had reached ninety-four mugs, and the bracket was starting to pull out of the wall. I have moved the chipped ones and the ones advertising defunct businesses into a box under the sink. Nothing has been thrown away, and the shelf is level again.
  - >-
    With effect from the next repaint, the corridors will be done in a washable eggshell finish instead of flat. The cleaners showed me that every time they wipe off a scuff they wipe off the paint as well. The color is the same, so I doubt anyone will notice.
  - >-
    The light pole at the far corner of the parking area is lit again. It needed a bucket truck, and the landlord had been waiting for a second one to fail to make the trip worthwhile. I walked their property manager out there after dark and that seemed to help.
  - >-
    I have amended the plan for the copy room so that the door swings outward. As drawn, it would have hit whoever was standing at the copier, which is what the current door does and was the main reason for changing the room. The architect took it well.
  - >-
    We tried the new alarm strobes in the restrooms during the last drill. They were added so that someone who cannot hear the horn still knows to leave. All of them fired except the one upstairs, which had a loose wire and has since been fixed and tested while I watched.
  - >-
    The conference table is going to be refinished rather than replaced. A furniture restorer looked at the rings and scratches and said it is solid walnut and better than anything we would find now. He will do the work in place, with the door sealed and a fan in the window.
  - >-
    I have reinstated the paper towels in the kitchen. The cloth towel experiment was my idea and I still think it was a good one, but it depended on somebody taking them home to wash, and that somebody was always me. The new rolls are at least the recycled kind.
  - >-
    The landlord has asked whether a beekeeper could put two hives at the far end of the property, past the drainage ditch. I said I had no objection provided they are well clear of the path and the outdoor tables. She is coming to look at the ground before anything is decided.
  - >-
    There is a new rubber seal along the bottom of the rear door. Before, you could see daylight under it, and grit used to get as far as the second office. It cost $18 and took ten minutes, and I am a little embarrassed at how long we lived with the gap.
  - >-
    I asked the movers to stop when they got the old safe as far as the top of the stairs. It is empty, but it weighs about seven hundred pounds and they had brought a dolly meant for refrigerators. It will stay on the landing until they return with the right equipment.
  - >-
    The room number signs are being redone so that they run in order. At present 204 is between 209 and 211, for reasons that go back to a wall that no longer exists. I have approved the proofs, and the old numbers will appear in small type underneath for a while.
  - >-
    I have made one exception to the matching chairs in the refurbished area. The green swivel chair with the taped arm is staying, because its occupant has tried all three new models with an open mind and stood up from each one in pain. We are getting the arm recovered.
  - >-
    The gutters have been cleared, and the contents included two tennis balls and a small maple tree. That should be the end of the overflow above the side windows. I have asked the landlord about mesh guards and they have said they will think about it.
  - >-
    The architect has ruled out a mezzanine over the storage area. We would have had just under six feet of headroom on top and about the same beneath. I had been fond of the idea, but I have dropped it, and we will get most of the space from taller shelving.
  - >-
    I approved a tire pump and a repair stand for the bike shelter, $145 for the two. Both will be cabled to the frame. One of the regular riders has offered to keep a few patches and levers in a tin out there, which is kind of him.
  - >-
    The garbage disposal is working again after the plumber removed a teaspoon, a bottle cap and most of an avocado pit. He was ready to fit a new unit and I had told him to go ahead, but it started right up once it was empty, so that is canceled.
  - >-
    We have taken one tube out of every three in the fixtures along the window side, where there is plenty of daylight. I checked the desks with a borrowed light meter before and after. One person found it too dim for fine print, and I have had the tube over her desk put back.
  - >-
    The deadline the landlord gave us for choosing an entrance door color came and went while I was still looking at cards, so they picked one for us. It is a deep red. I went out prepared to object and found that I like it more than anything on my shortlist.
  - >-
    The cardboard pile by the back door now has a proper wire cage on wheels. It holds about three times as much and no longer slides across the floor when someone walks past. The cleaners asked for it some time ago, and I should have said yes sooner.
  - >-
    I am holding off on new lobby seating until the floor has been polished. The stone is expected to come up several shades lighter, and I would rather choose a fabric against the real color. Until then we have the two old sofas, with the better one nearer the door.
  - >-
    A visitor who uses a wheelchair mentioned, very politely, that our door intercom is mounted too high to reach. I measured and it is at fifty-eight inches. The electrician is bringing it down to forty-two, and I have written to thank her for telling us.
  - >-
    The leftover paint in the basement has been sorted. Of twenty-six cans, nine were solid and eleven were colors that no longer appear anywhere in the building. The six useful ones now have the room written on the lid, and the super is taking the others to the hazardous waste drop-off.
  - >-
    I told the designer to go ahead with the long shared table by the windows, then asked her to wait, and have now told her to go ahead again. My worry was the floor vent underneath it. She has shifted the table eighteen inches, and the vent is clear.
  - >-
    The thermostat in the east corridor turns out not to be connected to anything. It was left behind when the system was replaced. I know several people have been adjusting it and some have reported good results. The engineer is removing it and putting a blank plate over the hole.
  - >-
    I have asked for the hedge trimmers and leaf blowers to start at the far side of the property and work inward, so they reach our windows later and for less time. The grounds foreman was perfectly agreeable. He said nobody had ever told him which windows had people behind them.
  - >-
    The old company sign from our first building has come out of storage and will hang in the lunchroom. I had approved having it repainted, but I withdrew that after the sign painter himself advised against it. He is just going to clean it and wax it, rust and all.
  - >-
    Our new kitchen refrigerator is two inches deeper than the old one, which I failed to allow for. The drawer beside it now opens only when the refrigerator door is open too. The carpenter is going to move the drawer, and until he does the spoons are in a jar.
  - >-
    I have set a limit of three samples at a time from the flooring showroom, for my own sake. At one point I had nineteen shades of beige laid out along my office wall and could no longer tell them apart. We are down to two, and either would be fine.
  - >-
    The landlord has agreed to paint a crosswalk from the parking area to the front door. People already walk that exact line, so it is mostly for the benefit of drivers coming around the corner. I asked for the gritty kind of paint, since the smooth kind gets slippery.
  - >-
    We have given away the last of the empty four-drawer cabinets. A church took five and a man who restores motorcycles took the rest for parts storage. The carpet underneath is a good deal darker than the carpet around it, but we have gained a whole wall.
  - >-
    The emergency flashlights have been moved from a locked cupboard to clips beside each stairway door. This came out of the lights-off drill, during which we discovered that finding the cupboard key requires a flashlight. All eight have fresh batteries and a strip of glow tape.
  - >-
    I need to correct my earlier description of the patio pavers as a total loss. Only about twenty are cracked. The others have just sunk, and the mason can lift them, add sand and lay them again. That makes it a much smaller job, and I have told him to proceed.
  - >-
    The dimmer in the training room has been replaced with one that suits the new lamps. The old one gave us a choice of full brightness or a slow strobe. It now goes smoothly down to a level where you can see the screen and still find your pen.
  - >-
    I turned down the proposal to put a scent diffuser in the lobby. The salesman left one running as a demonstration, and within an hour two people had come to ask me whether something was melting. It has been unplugged and is waiting at the front for him to collect.
  - >-
    The plastic dust wall across the west corridor will be up a little longer. The drywall is finished, but the sanding is not, and I would rather put up with the zipper door than have white powder in every keyboard. The crew has added a sticky mat on our side.
  - >-
    I have OK'd a change to the lunchroom tables, from three long ones to seven small squares. People eating alone did not like taking up a table for ten, and groups can push the squares together. The long ones fold, so they are going to the basement for big occasions.
  - >-
    The garage gate arm has been coming down on its own schedule, and it tapped the roof of the landlord's own pickup. It was repaired the same day. I had reported it three times before that, and I have been careful not to say so to them more than once.
  - >-
    A cover for the basement sump pit has finally been made. Until now there was a piece of plywood with a warning written on it in marker. The new one is steel, sits flush with the floor, and will bear a person with a full cart, which I confirmed with some reluctance.
  - >-
    I am withdrawing my complaint about the new restroom mirrors. I had thought they were hung crooked, and said so to the installer with some force. He brought his level and showed me that the mirrors are perfectly straight and it is the tile that runs downhill.
  - >-
    The two planters at the entrance are getting lavender and some kind of low grass. The gardener says deer will ignore both, which was not true of the last planting. I approved it on condition that nothing grows tall enough to hide the doorbell.
  - >-
    We have put timers on the water coolers so they stop chilling and heating overnight. I borrowed a plug-in meter and was surprised to find that each one used more power than the kitchen refrigerator. They come back on well before the earliest of us gets in.
  - >-
    I have had chair rail put along the wall in the narrow meeting room, at exactly the height of the gouges. We had patched and painted that wall three times. The room is simply six inches too small for people to push back from the table, and I have accepted that.
  - >-
    The sign on the courtyard door that says Pull is being removed, along with the handle that makes everyone want to. The door pushes, and has since it was rehung. A flat plate is going on in its place, and I am hoping we will need no sign at all.
  - >-
    My sign-off on the rolling whiteboards was for two, and I have amended it to three. The second one was wheeled off to another floor within a day of arriving and has been so well used there that I did not have the heart to fetch it back.
  - >-
    The building is changing hands, though the same management firm is staying on and the super is not going anywhere. I met the new owner when she walked through. She asked good questions about the boiler and wrote down what I said about the front steps, which I found encouraging.
  - >-
    I have stopped the removal of the ivy from the garden wall. The mason got a yard of it off and found that it was doing a fair share of the work of holding the wall up. He is going to come back with a plan for both of them.
  - >-
    There is now a step stool with a handrail in the supply closet. I approved it the same minute I saw someone standing on a swivel chair to reach the top shelf, with a second person holding the chair. It folds flat and hangs just inside the door.
  - >-
    The cleaning crew left a note to say that they have been carefully dusting around a jigsaw puzzle in the lounge and wondered if it was finished. It is not. I have found a board to slide it onto, so they can lift it and do the table underneath.
  - >-
    The lock on the roof hatch has been changed at the landlord's request, and the only keys are now with them and the elevator company. We never had any business up there. I handed in ours, which was attached to a wooden spoon so nobody would walk off with it.
  - >-
    I had the aisle between the last two rows of desks widened from thirty inches to forty-four. It meant sliding one row toward the window and giving up a bookcase. Someone on crutches had been going the long way around, and I only noticed because I happened to be walking behind him.
  - >-
    The proposal for a living plant wall is back under consideration. I rejected it when I thought it needed its own plumbing, but the designer has found a version with a tank at the bottom. I have agreed to look at one that has been up for a few years before I decide.
  - >-
    We filled two bins in the old electronics clear-out, mostly with cables for things that no longer exist. The recycler weighed it at 312 pounds. I said 412 to a few people in the corridor, and that was the wrong number, though the closet looks just as empty either way.
  - >-
    The squeak in the floor outside my office has been fixed with four screws through the carpet. I asked for it and I am glad it is done, but I had not realized how much I relied on it to tell me that someone was coming.
  - >-
    I have approved a second coat of sealer on the wooden deck outside the lunchroom. The first soaked straight in, which the painter says is what happens when a deck has been ignored for that long. He will rope it off himself and take the rope down when it is dry.
  - >-
    The landlord wanted to put advertising screens in the elevator lobby and I asked them not to. They came back with an offer of one screen with the sound off. I can live with that, so I have lifted my objection, on the understanding that it faces away from our door.
  - >-
    Our cutlery problem has been addressed with forty-eight new forks. We had plenty of knives and spoons and were down to five forks, one of them bent. I do not know where they go and have decided not to look into it. The new ones have plain square handles.
  - >-
    The motion sensor in the small office at the end has been changed back to an ordinary switch. The person who works there sits very still and was being plunged into darkness several times an hour. The sensors elsewhere are doing their job, so this is the one exception.
  - >-
    I have given the go-ahead for cable trays under the desks in the front area. The installer does one desk at a time and does not need to unplug anything. The cleaners are more pleased than anyone, as they have not been able to get a vacuum under there in years.
  - >-
    The practice with the fire extinguishers went well. The trainer set up a pan of flame behind the building and eighteen people had a turn. Most were surprised by how quickly an extinguisher runs out. The white patch on the asphalt is harmless and the groundskeeper is going to hose it off.
  - >-
    I have canceled the storage pod that was going to sit in the parking area during the remodel. The landlord is letting us use the vacant suite across the hall instead, which is dry, locks, and does not involve carrying desks across a curb. I wish I had asked earlier.
  - >-
    The nameplates for the office doors are changing to the kind with a paper insert. The engraved ones looked handsome but took so long to arrive that several doors have had masking tape on them instead. I signed off on a larger typeface too, readable from across the corridor.
  - >-
    A bird has been flying into the big corner window, so we are putting a pattern of small dots on the outside of the glass. I was doubtful about how it would look and asked for one pane as a test. From a few feet back I cannot see them at all.
  - >-
    The boiler room pipes have been wrapped in insulation, which the engineer has been asking for since before my time. One side effect is that the office directly above no longer has a warm floor. Its occupant has asked me to reverse the decision, and I have said no, with sympathy.
  - >-
    I have changed my answer on the kitchen backsplash from the small mosaic to plain large tiles. The cleaning supervisor looked at the sample, counted the grout lines in one square foot, and just looked at me. The tiler had not started, so no harm is done.
  - >-
    The carpool spaces are moving one row closer to the building. They were originally put at the far end because that was where the painter had room, which was not much of a reward. I asked for four and the landlord approved three, and three is enough for now.
  - >-
    We found the original terrazzo under the vinyl in the side entry. I have told the floor crew to hold the new vinyl while a specialist sees whether the glue will come off. The patch they have cleaned so far is pale green with flecks of brass, and rather beautiful.
  - >-
    The sliding partition in the big room runs properly again. A technician cleaned the track and replaced two rollers, and one person can now close it alone. He also showed me the latch at the top, which explains why it has been taking three of us and a running start.
  - >-
    I have dropped the idea of removing the wastebaskets from individual desks. We tried it in my own area, and people simply built small heaps and carried them to the kitchen at the end of the day. The baskets have been put back, each with a blue side caddy for paper.
  - >-
    The floor plans posted by the stairs have been redrawn so that each one is turned to match the way you are facing when you read it. The old ones all had north at the top, and I once watched a visitor tilt his head almost to his shoulder.
  - >-
    The landlord and I disagree about who looks after the strip of gravel between our walk and the neighbor's fence. Their drawing shows it as ours and ours shows it as nobody's. While that dispute goes on, the groundskeeper has quietly pulled the weeds, so there is less urgency than there was.
  - >-
    I approved felt pads for the feet of all the lunchroom chairs, 160 pads in total, and two of us stuck them on over a sandwich. The tenant downstairs has already sent up a note of thanks. I had not known they could hear us, and apparently they always could.
  - >-
    The smokers' ash post has been moved to the far side of the side yard. Where it stood before, it was directly under the air intake for the second floor, which nobody realized until the engineer traced the smell. There is a paved spot and a bit of roof at the new location.
  - >-
    The old service elevator key, the brass one shaped like a tube, has been copied at last. We had only one and it lived in whichever pocket had used it most recently. The locksmith had to send off for the blank. The spare is with the super.
  - >-
    I said the display case lighting could stay on around the clock because it was only a few small bulbs. I take that back. They are old halogens, and they have been slowly fading the photographs inside. We are changing them for cool-running ones and having the worst two pictures reprinted.
  - >-
    A shelf in the kitchen has been cleared at waist height for plates, cups and the coffee things. Everything used to be in the upper cabinets, which not everyone can reach. The punch bowl and the waffle iron that were occupying the space have gone up top.
  - >-
    The mop sink in the janitor's closet has a new drain and no longer backs up into the corridor. The plumber needed my OK to cut into the wall behind it, and I gave it. He has left a small access door there so the next person will not have to.
  - >-
    I have reinstated the bulletin board by the back stairs. It was taken down for painting and I thought nobody would miss it, but notices about kittens and used canoes started appearing on the fresh paint with tape. The new board is slightly bigger than the old one.
  - >-
    The stone step at the garden entrance rocks when you stand on its left corner. The landlord's mason has looked at it and will reset it on a new bed. He has wedged it with slate for the time being, and I jumped on it a few times to satisfy myself.
  - >-
    The designer proposed a slogan in large letters along the main corridor, and I have declined it. We could not find eight words that everyone could stand to read every day. She is using the wall for a row of enlarged old maps of the neighborhood, which I approved without a change.
  - >-
    I have approved snap-in screens for the six windows upstairs that actually open. People like the fresh air but were spending part of each afternoon escorting insects out with a cup. The frames are an odd size, so the hardware store is making them up one at a time.
