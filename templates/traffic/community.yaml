conversations:
  - - a: The softball team wants to switch to orange jerseys. Three other teams in our division wear navy. Any objection?
    - b: Orange is approved. Keep the numbers big enough to read from the bleachers.
  - - a: Is a chili with no meat and no beans still eligible for the cook-off? It's mostly squash.
    - b: I'd allow it. The cook-off rules only say it has to be served from a pot.
    - c: I have tasted the squash one and the rest of us should be worried.
  - - a: Food drive total is 612 cans, which beats our best by a long way.
    - a: Correction on the food drive, it's 562 cans. I counted the box under the stairs twice.
    - b: Still a record, though only by nine now.
  - - a: I'd like to put six more hooks on the back wall of the bike shed.
    - b: Go ahead, there's nothing else on that wall.
    - b: Hold the bike hooks, sorry. I went and knocked on the wall and it's just siding.
    - a: Good thing I couldn't find the drill, then.
  - - a: Book club picked a 900 page biography and two people have already quietly returned their copies.
    - b: Could we stop where he loses the election? That's about page 340.
    - a: Fine by me. Anybody who wants to see him through to old age can do that privately.
  - - a: The third graders are asking whether they can bring the class tortoise on their visit.
    - b: I have to say no to the tortoise. We'll have enough to do keeping count of the children.
    - a: Understood. Their teacher sounded like she was hoping for a no.
  - - a: Somebody's mint has crossed into the shared garden bed again. OK if I dig it out?
    - b: It's mine, and yes. I was told the bucket would contain it.
    - c: I'll take a clump home before it goes on the heap.
  - - a: I withdraw my suggestion of the escape room for the team outing. It holds six and there are fourteen of us.
    - b: Don't they have a second room we could split into?
    - a: They do, but it's a coffin theme and I already know who would refuse.
  - - a: We have a dispute in the table tennis ladder. The ball hit the ceiling tile and then landed in. Whose point?
    - b: Ceiling is out. We settled that when the table moved downstairs.
    - a: Then it's 11 to 9 against me and I'm sorry I raised it.
  - - a: The youth soccer club has offered us a banner on their fence for $250. Does the giving committee like it?
    - b: We do. Approved, provided it's on the side the parents face.
    - a: It's right next to the snack stand, so we should do well.
  - - a: I'm thinking of canceling the lunchtime talk on beekeeping. Only four names on the sheet.
    - b: The sheet was behind the ficus. I've just moved it.
    - a: Nineteen names now, so the beekeeping talk stands after all. He's bringing an empty hive.
  - - a: My mentoring circle has grown to eleven and the quiet ones have stopped talking altogether.
    - b: Seven was about the limit for mine. I'd split it.
    - a: Will do. I'll draw the halves from a hat so nobody reads anything into it.
  - - a: The bakery next door asked to borrow our two folding tables for their anniversary.
    - b: OK by me. They lent us a ladder and never once chased it.
    - c: We still have the ladder. I'll walk it over with the tables.
  - - a: Does time on a rowing machine count toward the step challenge? I've been asked twice.
    - b: Call it 100 steps a minute for rowing.
    - b: Amending the rowing figure to 130 steps a minute. I've now tried the machine.
  - - a: I took the encyclopedia set off the lending shelf to make room for paperbacks.
    - b: Oh, I was actually reading that. I'm in the middle of G.
    - a: I had no idea. I'll put the encyclopedia back and double up the paperbacks.
  - - a: Can I get a sign off on the picnic menu? Pulled pork, grilled corn, two salads, watermelon.
    - b: What do the vegetarians get as a main?
    - a: Black bean burgers, I left them off the list by accident.
    - b: Then I'm happy. The picnic menu is signed off.
  - - a: Our trivia team needs a sixth, ideally somebody who knows anything at all about sports.
    - b: I know baseball and a bit of horse racing.
    - c: That's two more sports than we have now. You're in.
  - - a: The creek cleanup organizers want us on the stretch below the footbridge this time.
    - b: That's the steep bank, isn't it? A couple of our volunteers won't manage it.
    - a: Leave the creek bank with me. I'll ask if those two can sort recyclables up top.
  - - a: Photo contest entries are in, and one of the best was clearly taken by the entrant's husband. She's in it, on a distant rock.
    - b: She says it was a timer and she ran.
    - a: In that case the rock photo stays in, with my respect.
  - - a: The choir would like to rehearse in the back stairwell. The sound in there is wonderful.
    - b: I take back what I told the choir about the stairwell being fine. It carries to every floor.
    - a: Fair enough. We'll go back to the room with the carpet.
  - - a: Our carpool has voted three to one for no talk radio.
    - b: As the one, I'd like it noted that it's my car.
    - c: Noted. We've offered you the whole ride home as a compromise.
  - - a: The raffle poster says 500 tickets were printed but my roll ends at 400.
    - b: Wrong number on the raffle poster, my fault. There are 400. I'll fix it with a marker.
  - - a: Bowling league wants to know if we're keeping the same team name.
    - b: I don't even understand the name. Wasn't it a joke about a copier we no longer have?
    - c: It's embroidered on five shirts, so I think we're keeping it.
  - - a: Is the animal shelter still taking old towels? I've got two bags in my trunk.
    - b: Towels yes, pillows no. The dogs open them.
    - a: One bag, then. I'll drop it off on my way home.
  - - a: I'd like to stop the jigsaw in the lounge and box it up. It's been nothing but sky for ages.
    - b: Please hold off on the jigsaw. I got eleven pieces in over lunch.
    - a: All right, it has a reprieve. I didn't know anyone was still at it.
  - - a: The social committee has $180 left in the prize jar. One big prize for bingo or several small ones?
    - b: Several. Six at $30 keeps people in their seats.
    - c: Agreed, last time half the room wandered off once the cooler was won.
  - - a: The high school robotics team wants to demonstrate their machine in our lobby.
    - b: What does the machine do, exactly, once it's switched on?
    - a: It throws foam rings about twenty feet, mostly forward.
    - b: The robot has my approval for the courtyard, then, well clear of the glass.
  - - a: I said yes to karaoke at the staff party, and on second thoughts I'd sooner not. The room has no door.
    - b: Could we swap to the downstairs room? That one closes.
    - a: If we can get downstairs, karaoke is back on.
  - - a: Chess club is changing to ten minute clocks with effect from the next round.
    - b: Good. I've had the same game going through four sandwiches.
  - - a: The woman in the yellow house says our walking group keeps setting off her dog.
    - b: We do stop right at her gate to turn around.
    - a: I'll move the turnaround to the mailbox on the corner. It adds about sixty yards.
  - - a: Can the garden have a rain barrel? There's a downspout about four feet from the beds.
    - b: The landlord has OK'd the barrel as long as it has a screened lid.
    - a: The one I'm bringing has a lid and a brass tap. My father overbuilt it.
  - - a: Who's timing the relay at the fun run? Our usual person has decided to run in it.
    - b: I can cover for her on the stopwatch. I wasn't going to be running in any case.
    - a: Thank you. The left button is lap and the right one wipes everything.
  - - a: The deadline for the staff cookbook has come and gone and I have 31 recipes, 22 of them desserts.
    - b: Could it just be a dessert book with a short savory appendix?
    - a: I'd been resisting that, but yes, I think it has to be.
  - - a: Taco place or the noodle place for my team's lunch? We're split five and five.
    - b: The noodle place can't seat ten together. They put us at three tables.
    - a: That settles it, tacos. I wanted us all in one conversation.
  - - a: I'm reinstating the wooden spoon for last place in the cornhole tournament.
    - b: I thought we dropped that because it might hurt feelings.
    - a: We did, and then the pair who came last asked where their spoon was.
  - - a: The knitters have finished 48 hats for the shelter, and one sweater that began as a misunderstanding.
    - b: Will the shelter take the sweater along with the hats?
    - a: Gladly. They said they never get enough in extra large.
  - - a: Are electric bikes allowed in the commuter mileage contest?
    - b: I'd count them at half miles. They're still pedaling.
    - c: I ride one and half seems fair. I do very little on the hill.
    - a: Half miles it is. I'll add a column to the chart.
  - - a: Our speaker on family history has 84 slides for a half hour lunchtime talk.
    - b: Has anyone tried suggesting a limit to him?
    - a: I said 25. He's down to 60 and has dropped his mother's side.
  - - a: A scout troop would like to paint the bench by the bus stop as a service project.
    - b: Lovely idea, but I don't think that bench is ours.
    - a: You're right, it's the city's. I'll put the troop leader in touch with the parks people.
  - - a: I've had a request to let store-bought pie into the pie contest.
    - b: No to whole pies. I'd make an exception for a bought crust.
    - c: Thank goodness, because that's how I won the last one.
  - - a: The green committee wants to try a worm bin behind the garden shed.
    - b: Who looks after the worms when the novelty wears off?
    - a: I do. I've kept them at home for ages.
    - b: Then go ahead with the worms, and good luck to them.
  - - a: Film club's next pick is three hours long with subtitles.
    - b: So that's six lunches, and I can't look down at my soup.
    - a: Point taken. I'm withdrawing the long film and we'll do the heist one.
  - - a: Silent auction has a new donation, a hand-built birdhouse. Opening bid of $15?
    - b: Have you seen it? It has cedar shingles and a porch.
    - a: Just went and looked. Changing the birdhouse to open at $40.
  - - a: Does anyone mind if the language table adds Portuguese? We have two speakers and three hopefuls.
    - b: No objection, but maybe at the far end from Spanish. The beginners drift between them without noticing.
  - - a: The dentist's office across the lot has challenged us to kickball.
    - b: How many of them are there? I've only ever seen four.
    - a: They have a second branch, apparently, and they practice.
    - b: I say we accept and keep our hopes modest.
  - - a: Stop the presses on the volunteer T-shirts. The sample has volunteer spelled with one E.
    - b: Only the sample exists so far. The designer has fixed it.
    - a: Just seen the new one. Volunteer shirts are good to go.
  - - a: I'd like my mentoring circle to try a round where the junior people advise the senior ones.
    - b: We did that. I learned that I sigh before I answer questions.
    - a: Useful to know, though. Have you managed to stop?
    - b: I now hear myself doing it, which is a start.
  - - a: There's been a green bicycle in the rack so long that a vine has gone through the spokes.
    - b: I've tied a tag on it. If no owner turns up, the repair co-op would like it.
    - c: Hold the green bicycle, it's mine. I lost the key and then got embarrassed.
  - - a: The science fair wants three judges from us, and we have five volunteers.
    - b: I'll step back. I gave everybody full marks last time and they had to redo the ribbons.
    - a: Thanks. I'll ask the school if they can use four.
  - - a: Is the boat trip still the plan for the department outing?
    - b: No, I canceled the boat. Three people told me separately that they get seasick.
    - b: We're looking at the railroad museum, which has a train that goes half a mile and comes back.
  - - a: The jar held 1,147 jelly beans, and two people are each exactly six off.
    - b: Is there a rule about guesses that go over?
    - a: I never wrote one, so they're splitting the jar. They're sorting it by color now.
  - - a: The lending library has been offered a box of about sixty westerns.
    - b: We only have a foot of shelf free. Could we take fifteen and rotate?
    - a: The donor is fine with that, as long as they rotate in order.
  - - a: I approved a dunk tank for the charity fair before I understood who would be sitting in it.
    - b: Are you taking back the dunk tank? We've already drawn the poster.
    - a: No, the dunk tank stands. I'm bringing a change of clothes.
  - - a: Something is taking one bite out of every strawberry in the garden plot.
    - b: Chipmunk. I watched him do it from the window.
    - c: I have some netting left over at home. I'll peg it down tight at the edges.
  - - a: Volleyball league says we need two women on the court at all times, and we have exactly two.
    - b: My sister would play. Do they allow family?
    - a: One relative per team, it turns out. She's on the roster.
  - - a: The minutes of the social committee say I proposed a magician. I opposed a magician.
    - b: Sorry, that's my handwriting. I'll amend the magician line.
    - c: That does change things, since I only voted for him to back you up.
  - - a: The senior center liked our phone help session and wants us back.
    - b: I'd go again. I spent the whole time with one man making his text bigger, and he gave me a pear.
  - - a: Could the running club have a slower group? I lose sight of everyone by the second corner.
    - b: Yes, and I'll lead it. My knee has been asking for the same thing.
    - a: Great. Twelve minute miles would suit me fine.
  - - a: The mural students sent two sketches for the alley wall, herons or a giant hand holding a seedling.
    - b: Herons, please. The hand would be looking straight in at the break room.
    - a: Herons approved. The hardware store that shares the wall preferred them too.
  - - a: For the paper airplane contest, is a crumpled ball an airplane? It went 41 feet.
    - b: My ruling is that it needs two identifiable wings.
    - a: Then the winner is the dart at 37 feet, and the ball gets a mention.
  - - a: I've got the potluck down for eight kinds of chips and no plates.
    - b: Change my chips to plates. I only wrote chips because everyone else had.
    - c: And I'll do a pasta salad, so there's something to put on them.
  - - a: The community theater offered us the back page of their program for $120.
    - b: Is that the one where half my team is in the chorus?
    - a: That's the one. The giving committee said yes, and we're just wishing the cast luck.
  - - a: The birding group's list from the back lot has reached 29 species.
    - b: I dispute the eagle. Only one person saw it and he was reversing at the time.
    - a: I'll put the eagle in pencil. Twenty-eight in ink.
  - - a: Is there any interest in recording the lunchtime talk on home wiring?
    - b: The speaker would prefer not. He wants to tell the story about his own garage freely.
    - a: Fair enough, no recording. He's doing a one page handout.
  - - a: I tried the new footbridge from the train station. Nine minutes door to door.
    - b: Is it lit? I gave up on the underpass for that reason.
    - a: All the way across, and there's a ramp at each end.
  - - a: The scavenger hunt has a clue that sends people onto the roof.
    - b: It's supposed to send them to the top shelf of the library. I'll rewrite it.
    - a: Thanks. I'm holding the clue cards until the new one is in.
  - - a: Toy drive organizers say they're swamped with stuffed animals and have nothing for teenagers.
    - b: That happens every time. Headphones and basketballs went over well before.
    - a: I'll redo the picture on the box. It's currently a teddy bear, which can't be helping.
  - - a: Can we seat the staff dinner by drawing cards, so departments get mixed up?
    - b: OK for the main course. I'd let people move for dessert.
    - a: Deal. I have two decks, which covers us up to 104.
  - - a: The church on the corner asked if we'd mind their bell ringers practicing over lunch.
    - b: I like the bells. How long do they go?
    - a: About twenty minutes, and they warned me that two of them are new.
  - - a: I'm putting the garden's scarecrow on hold. The cleaners met it in the hallway after dark.
    - b: It was only in there while the glue dried.
    - a: I know. Once it's outside and on its pole I have no quarrel with it.
  - - a: The talent show has twelve acts and we planned for eight.
    - b: A four minute limit would fit everyone in.
    - c: The juggler says he rarely lasts two, so there's some slack there.
  - - a: Our pen pal class has written back. Twenty-six letters, and most want to know if we have a vending machine.
    - b: Mine asked how old I am and then guessed eighty.
  - - a: Mini golf scores are up. The winning round was 44.
    - b: Correction to the mini golf result, that card skipped the windmill hole. The real winner had 47.
    - a: Thanks, I'll go retrieve the little trophy as gently as I can.
  - - a: We stopped the puzzle page in the staff club newsletter and I've had more comments than on anything we ever printed.
    - b: Then put the puzzle back. What did we replace it with?
    - a: A column by me, about the work of the committee.
  - - a: The tree planting people can give us maples or oaks for the strip by the playground.
    - b: Which of the two will shade the swings sooner?
    - a: Maples, by a good margin, according to their arborist.
    - b: Maples have my vote, then. Eight should do it.
direct:
  - I finished the lighthouse novel from the lending shelf and put it back on the top row. The middle drags, but the last fifty pages are worth it.
  - Ignore what I said about the pottery outing being full. I was reading the wrong number off the studio's flyer, and they have sixteen wheels.
  - There's a bag of zucchini from the garden plot by the kitchen sink. I'm telling everyone individually because the sign hasn't worked.
  - The caption contest is decided, in case you were curious. The one about the goose won by three votes, and its author wants to stay anonymous.
  - I've withdrawn from the darts ladder. My shoulder is fine, I just got tired of being everyone's warm-up match.
  - That was me who waved from the bicycle at the light. I realize that with the helmet and glasses it could have been anybody.
  - The lunchtime talk on sourdough is going ahead after all. The speaker's starter recovered, and she says the near miss has given her more material.
  - I told you the charity walk was three miles. Small correction, it's three miles each way. I found this out at the far end.
  - The florist down the block dropped off a bucket of leftover carnations as thanks for our help with their sign. That's why they're all over the kitchen.
  - I've put the ukulele club on hold until we have more than one ukulele. Passing it around was less fun than I'd pictured.
  - My mentoring circle spent its whole session on how to end a conversation politely, then ran fifteen minutes over. I thought you'd enjoy that.
  - The committee approved the popcorn cart for movie night. I've been on at them about it for so long that I needed to tell somebody.
  - I take back my complaint about the dumpling place. We went again for a team lunch and it turns out I'd been ordering the wrong thing.
  - The kindergarten sent a thank-you drawing of our building. They've given it a slide and a chimney. It's pinned up near the coats.
  - No mystery about the box of eyeglasses in the corridor. It's for the service club's collection, and I'm taking it over to them myself.
  - We lost the tug of war in about eight seconds. I'm mentioning it before you hear the version in which I let go.
  - I changed my vote on the club pennant from green to maroon, so it's now a tie. I gather I'm not very popular with the committee.
  - The express bus has been reinstated on my route, so I'm getting a seat again and have read half a book already.
  - The sunflower contest has a leader at seven feet two inches. Mine is about knee high and facing the wall.
  - I found the missing domino from the games shelf in my jacket pocket. It has been through the wash, but the set is complete again.
letters:
  - subject: Garden bed lottery
    body: |-
      We had seventeen people wanting the ten raised beds, so the garden committee drew names from a flowerpot. Everybody who got a bed has already been told.

      The seven who missed out made a fair point, which is that several beds last time were planted with great energy and never visited again. So we've amended the garden rules. A bed that is more weed than vegetable gets a small flag stuck in it, and if the flag is still there at the next weeding party, the bed passes to the next name drawn.
  - subject: Correction
    body: |-
      I announced that the used book sale raised $1,340 for the literacy center. That was the wrong number. The sale raised $1,430, and I swapped two digits copying it off the lid of the shoebox.

      The center has the right figure and is delighted. They tell me it's enough for a full set of readers for their adult beginners' class. The unsold books, mostly diet guides and one very large atlas, have gone to the thrift store.
  - subject: Update
    body: |-
      The ballpark outing stands after all. I called it off when the only seats left were scattered in ones and twos around the upper deck, but a school band has given up its block and we now have thirty together behind third base.

      Everyone who was on the first list is still on it. I'm told the view is partly blocked by a pole from two of the seats, and I will take one of those myself, since I mainly go for the hot dog.
  - subject: Eighth grade visit went well
    body: |-
      Thanks to everyone who put up with twenty-four eighth graders in the corridors. Their teacher says it was the first trip she has run where nobody asked when they were going back.

      The part they liked best was the one we almost cut, where four of us described the worst mistake we made at their age. The slide show on company history got a polite silence. For the next class I'm dropping the slides, keeping the confessions, and doubling the number of granola bars, which were gone before the coats were off.
  - subject: One more thing
    body: |-
      I gave my OK to a live band for the staff party, and I am taking that back. I've since stood in the room with a tape measure. A five piece band with drums would take up a third of the floor and put the nearest table about a yard from the cymbals.

      The guitarist and the singer are willing to come as a duo, and the party committee likes that better anyway. The dance floor stays, such as it is.
  - subject: Bike repair stand
    body: |-
      The cycling group now has a repair stand, bolted down beside the rack, with a pump and a set of wrenches on cables. It came from a bike shop that was remodeling and cost us nothing but a sore back.

      The gauge on the pump reads about ten pounds low, which two of us learned loudly. There's a label on it now. One of the riders has offered to show anyone who's curious how to patch a tube, and has been saving ruined ones for the purpose.
  - subject: Soup contest ruling
    body: |-
      The judges have considered the dispute over the soup contest, in which the winning entry was alleged to be a stew. We heard from the cook, from the runner-up, and from several people who had no connection to the matter.

      Our finding is that it was served with a ladle and eaten with a spoon, and that it thickened because judging ran late. The result stands. The runner-up, a very good tomato bisque, has been given a ribbon of the same size, and the two cooks have been seen having coffee.
  - subject: Change of plan
    body: |-
      Our volunteer crew was going to paint the inside of the youth center. The center has asked us to hold off on the painting, because they found a leak behind the gym wall and the plaster has to come out first.

      They still want us, and have a storeroom full of donated flat-pack shelving that nobody has had the heart to open. So it's the same twelve people and the same church van, with screwdrivers. The paint will keep, and they've promised us first crack at the gym once it's dry.
  - subject: Mentoring circles, second round
    body: |-
      The first round of circles has wrapped up and I've read all the comment cards. People liked being grouped with colleagues they never otherwise see. They did not like the workbook, and one card just said "the workbook" with a line under it.

      So the workbook is withdrawn. In the second round, each session starts with one member describing something they're stuck on, and the others may only ask questions for the first ten minutes. I tried this with my own circle and found it much harder than it sounds.
  - subject: A small thing
    body: |-
      When we started the lending library I set a limit of two books at a time, imagining a rush. There has been no rush. There are now more books than when we began, because people bring one back and slip three of their own in beside it.

      With effect from now, the two book limit is gone, and so is the sign-out notebook. The only thing I'm still keeping track of is the big illustrated history of bridges, which belongs to my uncle.
  - subject: Our new neighbors
    body: |-
      The empty unit across the way has been taken by a dance school. I went over to say hello and met the owner, who was laying a floor more or less by herself.

      She teaches mostly small children and retired couples, and says the tap class will be at the end farthest from us. She asked whether our outside light could stay on a little later so parents can see the curb, and the landlord has agreed. In return we've been offered one free group lesson in the foxtrot, which the social committee is treating with caution.
  - subject: Second thoughts
    body: |-
      I proposed that the charity coin war be fought floor against floor, and on second thoughts that was unfair. One floor has three times the people of the other and also the only machine that gives change.

      The teams will now go by first letter of last name, which comes out nearly even. Pennies still count for you and silver still counts against whoever's jar it lands in. The jars have been swapped for plastic ones, after I tried lifting a full glass one. Everything collected goes to the wildlife rescue.
  - subject: Lunchtime talk on the night sky
    body: |-
      Our next speaker is a colleague's father, who has built three telescopes in his garage and ground the mirrors by hand. He is aware that a lunchtime slot is not ideal for his subject.

      He'll bring the smallest telescope, a box of his own photographs, and a piece of meteorite about the size of a walnut that he lets people hold. I've given him the go-ahead to cover the windows with black paper, and he has promised to take it all down again. No background is needed, and sandwiches are welcome as usual.
  - subject: Where we landed
    body: |-
      The giving committee had nine suggestions for our next charity partner and room for one. After two rounds of voting it came down to the diaper bank and the trail conservancy, and the diaper bank won by seven votes to five.

      What tipped it was that they have jobs for volunteers who can't lift or walk far. The trail people took it well and are staying on the list for next time. I argued for the trails myself, and having now toured the diaper bank, I think the committee got it right.
  - subject: Dragon boat crew
    body: |-
      We have eighteen paddlers and a drummer, which the regatta says is enough to race. The entry has been signed off and we are in the novice division, against a law office, a fire station and some librarians.

      At the first practice we went in a large circle, because everyone strong had sat on the left. The coach has since rearranged us by weight, tactfully. Life jackets come with the boat. Our stated goal is to finish in the same lane we start in, and I believe that is within reach.
  - subject: Following up
    body: |-
      A while ago I stopped the coat collection because the closet was full and the door would no longer shut. The mission has now been by with a van and taken all 143 coats, so the collection is reinstated.

      They also took, by accident, a gray raincoat that was simply hanging there and belongs to one of us. It has been recovered, with the keys still in the pocket. The collection has moved to a big labeled carton at the other end of the hall so that this can't happen twice.
  - subject: Results of the commuting survey
    body: |-
      Sixty-one people filled in the green committee's survey. Forty-two drive alone, eight share a ride, six take the bus, four cycle, and one walks and wanted us to know it's uphill.

      The surprise was that eleven of the solo drivers live within a mile of each other and had no idea. Those who checked the box for it have been introduced. The most common reason given for not cycling was the left turn by the overpass, so the committee has written to the city about that, with photographs.
  - subject: Quick note
    body: |-
      The plan to hold the staff picnic at the lakeside pavilion is canceled. The parks office had promised it to us and to a family reunion of two hundred, and the family has had shirts made.

      We've been given the grove on the other side of the park. I drove out to look and I think it's the better spot, with more tables, a real restroom, and a flat field for games. There is no outlet, so the snow cone machine is out unless the hand-cranked one in my basement still turns.
  - subject: Reading buddies
    body: |-
      The elementary school has written to say that the children paired with our reading volunteers are choosing longer books than they were, and that one boy now reads aloud to the class guinea pig.

      They'd like to keep the same pairs together, since the children mind a great deal when the face changes. I had planned to rotate our volunteers to give more people a turn, and I've dropped that idea. The school is opening the program to a second classroom, which takes care of everyone who was waiting.
  - subject: Apologies
    body: |-
      I disqualified an entry in the desk plant contest on the grounds that it was plastic. It is not plastic. It is an unusually healthy rubber plant whose owner wipes each leaf with a damp cloth.

      The plant is reinstated, and having been judged properly it takes second place, behind the orchid. That moves the spider plant to third and the cactus out of the ribbons, for which I am sorry too. I have apologized to the owner in person, and next time I'll touch a leaf before ruling.
  - subject: Team lunch, new way of choosing
    body: |-
      My team has been spending longer choosing a restaurant than eating in it, so we're trying something else. Each of us has written two places on slips of paper, and the slips are in a coffee can on my shelf.

      Whatever is drawn is where we go. Everyone has one veto, good until the can is empty, and needn't give a reason. The first draw was the Ethiopian place, which only two of us had tried, and it was the best lunch we've had together. Other teams are welcome to steal the method.
  - subject: For what it's worth
    body: |-
      Several people have asked why the committee turned down the request to sponsor a stock car. It was a friendly request, from a colleague's cousin, and $400 for a rear fender is not unreasonable.

      We decided early on that our small pot would go to things for children within a few miles of here, and we couldn't find a way to make an exception for the car without making one for everybody. The cousin was gracious about it. A few of us are going to watch him race on our own account.
  - subject: Craft fair tables
    body: |-
      The staff craft fair has twenty-two makers and fourteen tables. Rather than turn anyone down, I've approved half tables for the people with small wares, which means the earrings are sharing with the fishing flies and the soap with the bookmarks.

      The one exception is the man who makes canoe paddles, who gets a whole table and a stretch of wall. Candles may be sniffed but not lit. The floor plan is taped up in the kitchen, and it's drawn to scale apart from the pillar, which is bigger in life.
  - subject: Some news
    body: |-
      The basketball team has won a game. I know some of you have heard this before, when the other side failed to turn up, but on this occasion they were present throughout.

      The score was 38 to 35. We were behind by nine at the half and then our tallest player remembered he had brought his glasses. The league has confirmed the result, and we move up from eighth place to a tie for seventh. Thanks to the three supporters who came, and especially to the one with the cowbell.
  - subject: Little pantry by the sidewalk
    body: |-
      The neighborhood association asked to put a small free pantry on the grass near our front walk, and the landlord has signed off on it. It will be a cupboard on a post, about the size of a mailbox for a large family, built by the high school shop class.

      The association will stock it and keep it clean. We asked for one change, which was to turn it toward the street so that people can use it without feeling watched from our windows. They agreed right away and wished they'd thought of it.
  - subject: Scratch that
    body: |-
      I said the staff party would have a costume theme of famous duos. I'm withdrawing the theme. It was pointed out to me, kindly, that it requires everyone to find a partner, and that this is exactly the part of school that people were glad to be done with.

      The theme is now hats. Any hat counts, and so does no hat. The two people who had already started on a horse costume have my blessing to finish it, and I understand the horse will be wearing a hat.
  - subject: Time capsule
    body: |-
      The anniversary committee has settled what goes into the time capsule. There will be a group photograph, a lunch menu from across the street, a set of sealed predictions, and the old front door key.

      We had approved a jar of honey from a colleague's hives, but the county historical society advised strongly against anything that can leak, so the honey is out and has been eaten. We have also given up on burying the thing, since nobody could say where the sprinkler lines run. It will sit on top of the tall cabinet in the lobby.
  - subject: Where things stand
    body: |-
      The idea of merging the social committee and the wellness committee is on hold. On paper it made sense, as five people sit on both and we had been discussing the same fruit basket twice.

      When we tried a joint session, though, it emerged that one group mainly wants to organize doughnuts and the other mainly wants to prevent them. We'll stay separate for now and compare plans before announcing anything, so that the ice cream social and the sugar-free challenge don't coincide again. I'm grateful to both sides for their good humor.
  - subject: Trail day report
    body: |-
      Fifteen of us cleared just under half a mile of the ridge trail and rebuilt four stone steps. The ranger had allowed for two steps, so she was pleased, although she quietly redid one of mine.

      We came back with the same number of loppers we set out with, which I'm told is rare. The only casualty was a sandwich, taken from an open backpack by something nobody saw. The park has offered to put our name on a small post at the trailhead, and I've said yes to that on behalf of the crew.
  - subject: A clarification
    body: |-
      There's some confusion about the word limit for the short story contest. The poster says 500 and the entry slip says 5,000. The poster is right, and the extra zero on the slip is mine.

      Two people had already written long stories in good faith. I'm making an exception for both, and they'll be judged against each other in a class of their own. The judges, who agreed to this job on the basis of the poster, have been very decent about it. The slips have been corrected by hand.
  - subject: Board game shelf
    body: |-
      Three of us went through the board games over lunch and counted pieces. Nine games are complete, four are playable with a button or a coin, and two were beyond saving, including a word game with no vowels left.

      The club has also decided to retire the long one about conquering the world. It can't be finished in a lunch break, it was tying up the big table between sessions, and two people were still being a little short with each other. It has gone home with the person who donated it.
  - subject: Good news, mostly
    body: |-
      Our entry in the town parade has been accepted. We are number 46, between a marching band and the llama club.

      The organizers have a height limit of twelve feet because of the wires on the main street, and the papier-mache lighthouse on our float is thirteen and a half. The builders have agreed to take a section out of the middle, so it will be a stouter lighthouse than planned. Throwing candy from the float is no longer allowed, so four walkers will hand it out from buckets.
  - subject: Seed swap leftovers
    body: |-
      The seed swap went better than I expected, with about forty people and a great deal of advice. What's left is in an old card catalog drawer next to the lending shelf, filed by plant.

      One correction from the day. The envelopes marked sweet pepper in green ink are in fact a very hot pepper, according to the man who saved them, who realized on his drive home. I have relabeled the ones still in the drawer and tracked down the five people who took some. Two of them were pleased.
  - subject: Thank you
    body: |-
      I was doubtful about the repair cafe and said so in committee, so it's only right that I report how it went. Our volunteers saw 34 broken things from around the neighborhood and fixed 25, among them six lamps, a music box, and a toaster older than its owner.

      One woman brought a clock that had been stopped since her husband died, and stayed an hour after it was going just to listen to it. I withdraw my objection to the repair cafe entirely, and I've put my own name down to make coffee at the next one.
  - subject: Camera club exhibit
    body: |-
      The public library has offered the camera club its entrance hall for a small show. There's wall space for twenty prints, so each of the ten members gets two, and choosing is proving painful.

      We had settled on black frames throughout, then priced them, and have changed to clips on a wire. The librarian has approved all the pictures but one, a close-up of a wasp, which she felt was a lot to meet on the way to story hour. It will hang in our own corridor.
paragraphs:
  - >-
    I've approved the garden group's plan for a second compost bay. The first one is full and needs to be left alone to rot, which it can't do while we keep adding coffee grounds. They're building it from old fence boards, so it won't be pretty.
  - >-
    I am taking back my OK for the water balloon toss at family day. The park asks that every scrap of balloon be picked out of the grass afterward, and I have done that once. We'll use wet sponges, which can be thrown more than once anyway.
  - >-
    Our spelling bee team went out in the fourth round of the library fundraiser, on "fuchsia." I was the one holding the marker. We outlasted both the newspaper and the school board, and the event raised enough to recarpet the children's corner.
  - >-
    The lunchtime talk on map reading has moved to the larger room, because the speaker wants everyone to have space to unfold one. She's bringing twenty compasses borrowed from a scout troop. I sat in on her rehearsal and finally understand contour lines.
  - >-
    I gave the wrong number for the sock drive. We collected 380 pairs, and the 760 I was going around quoting is the number of socks. The shelter is just as happy either way, and says socks are what people ask for most.
  - >-
    My mentoring circle has agreed to stop meeting in my office. It took one of the newer members to tell me that nobody speaks freely while I'm sitting behind my own desk. We tried the corner booth at the diner, and I hardly got a word in.
  - >-
    The golf scramble will be nine holes this time. Eighteen was keeping the beginners from signing up, and to be honest the second half was never our best work. The limit of two do-overs per player stays, and the course is lending clubs to anyone without.
  - >-
    I've been riding in along the canal path, which adds a mile but cuts out both of the bad intersections. There is one gate where you have to get off and lift. Otherwise I recommend it, and I arrive in a noticeably better mood.
  - >-
    The tire shop behind us has agreed to turn its radio to face the other way. I had been working up to that conversation for ages, and it took about a minute. The owner had no idea we could hear it and asked what we thought of the station.
  - >-
    We've put a hold on new cookbooks for the lending shelf. They're heavy, the middle board has started to bow, and people tend to photograph one recipe and leave the book. Once a bracket goes in underneath I'll be glad to lift the hold.
  - >-
    The sack race is back in the field day lineup. I cut it for lack of sacks, and then the coffee roaster down the road gave us a dozen burlap ones. They smell wonderful. Children will race first, and adults after that if they still want to.
  - >-
    I signed off on the design for the walking club's badge, which shows a shoe and a sandwich. Members get one at a hundred miles. Three people have qualified already, and one of them did it entirely in laps of the parking lot.
  - >-
    The community college is sending a small class to see what an ordinary workplace looks like. Their instructor specifically asked that we not tidy up or put on anything special. I've promised her that, and have only moved the one dead plant.
  - >-
    There was a dispute over who owns the rhubarb, which comes up exactly on the line between two garden beds. Neither gardener planted it. I've ruled that it belongs to everybody, and the two of them are now united in thinking that's wrong.
  - >-
    I've extended the deadline for the club logo contest until we have at least five entries. At present there are two, both by the same person, and she says she would feel funny coming first and second. The prize is still the big mug.
  - >-
    My team's lunch at the barbecue place was a success, apart from the bench, which tips if the people at one end stand up together. We had a rule of no shop talk and kept it for nearly half an hour. I learned that one of us used to drive an ice cream truck.
  - >-
    The giving committee has agreed to put $300 toward the middle school's band instruments. That gets two clarinets repadded and a dent taken out of the tuba. The band director offered a concert in our lobby as thanks, and we've negotiated that down to a trio.
  - >-
    On second thoughts, I don't want assigned topics at the public speaking club. I pushed for them, and the result was six dutiful speeches on leadership. When people chose for themselves we got competitive eating and a grandmother's escape from a convent. Free choice is restored.
  - >-
    Eight of us served supper at the community kitchen and got through 210 plates. I was put on rolls, having been tried briefly on gravy. The cook runs the calmest operation I've ever seen, and I came home with several ideas and a small burn.
  - >-
    The photo booth for the staff party is canceled. We're hanging a bedsheet, borrowing a tripod, and putting out the box of props from the community theater's attic. I tested the setup with a colleague and the pictures are, if anything, better.
  - >-
    The cyclists asked for somewhere to hang damp gear other than the backs of chairs, and I've given the go-ahead for a rail in the alcove by the side door. It has room for about eight jackets. The people who sit near the cyclists were its strongest supporters.
  - >-
    I've amended the rules of the baby photo contest so that entrants can't vote on their own picture. It hadn't occurred to me that this gave each of them a free point. The current leader has 14 right out of 20 and says it's all in the ears.
  - >-
    The crossword group has asked me to mention that the puzzle on the kitchen table is a joint effort, done one clue at a time by whoever is waiting for the kettle. Some gifted person has lately been finishing it in one go. We're now putting out a second copy just for them.
  - >-
    Our adopted mile of road has been picked clean again. We filled 23 bags and found a bowling pin, a wedding album and one ski. The album has been returned to a very surprised couple. The county is replacing our sign, which had faded to almost nothing.
  - >-
    I had the aquarium outing down as canceled, but it stands after all. The tunnel exhibit has reopened sooner than they expected, and that was the part everyone wanted. The original group is unchanged, and we've been promised a look behind the jellyfish tanks.
  - >-
    The social committee now has a limit of three turns in a row for whoever chairs it. This was my own proposal, and I'd like to say it came from principle. Mostly I have run out of ideas for things to do with a sheet cake.
  - >-
    We have a speaker lined up on how to sharpen kitchen knives. I've approved the talk with one condition, that he demonstrates on his own knives only. The first version of the poster invited everybody to bring theirs in, and I pictured the bus.
  - >-
    The apartment building next door has started a rooftop garden and asked if they could have our spare tomato cages. We had fourteen doing nothing. I carried them over and was given a tour, and I can report that our own roof has a tennis ball on it.
  - >-
    I've withdrawn our team from the mud run. We needed six, and after the organizers posted pictures of the course we had two. Those two have been adopted by a team from the garden center and seem happy there. The rest of us will go and hold towels.
  - >-
    The lending library now has a shelf of picture books at knee height, for children who come in with a parent. It started with a box from my own attic. The one about the digger has already been borrowed twice, both times by adults who remembered it.
  - >-
    A correction to the quiz results I posted. The answer sheet had the wrong longest river, and table four was right to make a fuss. With that point restored they tie for first. The tiebreak was conducted in the corridor, and table four lost it.
  - >-
    We packed 96 school backpacks in a little under an hour, using an assembly line that worked well once the person on rulers stopped chatting. Each bag has notebooks, pencils, a calculator and a note. The school counselor hands them out privately, which I was glad to hear.
  - >-
    The mentoring organizers have decided against matching people by personality quiz. We tried it on ourselves first, and it paired me with the one colleague I already have lunch with every day. They're going back to asking people what they'd like to learn.
  - >-
    I told the garden group to stop work on the pond. It began as a birdbath, and by the time I looked there was a hole you could sit in. The landlord is willing to consider a half barrel with a lily in it, and the hole is becoming an asparagus bed.
  - >-
    The pickleball players have been given the use of the church gym, on condition that they put the chairs back in rows afterward. There are 120 chairs. They say the chairs are the better half of the workout, and their numbers have gone up regardless.
  - >-
    The bus shelter on our side of the street finally has a seat. The riders among us wrote to the transit agency three times, and the last letter included a photograph of five of them sitting on the curb. I'm told that one went around the whole agency.
  - >-
    I've OK'd a limit of $10 for gifts in the mystery mug swap. Last time most people brought something from the back of a cupboard and one person brought hand-thrown stoneware, and everybody felt awkward. Ugly mugs remain very much in the spirit of the thing.
  - >-
    The debate team from the high school practiced on a panel of our volunteers and took us apart. The motion concerned homework, and we were supposed to be defending it. Their coach thanked us and said it's good for them to have an easy one before the tournament.
  - >-
    I am putting the suggestion jar for staff outings back where it was, by the microwave. I moved it to the lobby thinking more people would see it, and they did, but they were visitors and they put coins in. The $6.35 has gone to the food bank.
  - >-
    The quilters have finished the raffle quilt, which is queen size and made from old company T-shirts. I spotted one I'd lost. It's hanging in the upstairs hall until the drawing, out of reach of coffee, and it's worth a detour to see the stitching.
  - >-
    We've changed the pancake breakfast from one griddle to three. The line last time went past the elevators, and the people at the end were effectively having lunch. The griddles will be in separate rooms, since we also learned something about the circuit breakers.
  - >-
    I'm covering for the usual scorekeeper at the horseshoe league while she plays in the final. She has explained the scoring to me twice and written it on a card. Any close call will be settled with her tape measure, by somebody other than me.
  - >-
    The history society's talk on what stood here before our building drew the biggest lunchtime crowd we've had. It was a roller rink, and before that a pickle works. The speaker left us a photograph of the rink, and you can match the windows across the street.
  - >-
    I made an exception to the one dish per person rule at the dip contest for two sisters who insist that their salsa and their guacamole are a single work. The judges will taste them together, on one chip. Nobody else has objected so far.
  - >-
    The neighborhood block party wants to close our end of the street, and we've told the organizers we have no objection. They're putting the bounce house roughly where the mail truck turns around. Our contribution is an extension cord and two people who know how to run a grill.
  - >-
    Our tool lending corner has gained a tile cutter and a post hole digger, both from people who swear they'll never need them again. I said no to a chainsaw, with thanks. The most borrowed item by far continues to be the stud finder.
  - >-
    The hiking club has regraded its outings after some frank feedback. What used to be called easy is now moderate, and there's a new grade below it that really is flat. I went on the first of those and was able to hold a conversation throughout.
  - >-
    I've asked the designer to hold the poster for the benefit concert. The drawing is lovely, but the cello has five strings, and the cellist is the sort who would mention it from the stage. Everything else on it is approved.
  - >-
    The old phone collection has closed at 71 phones and a bucket of chargers that fit none of them. The charity wipes them and passes the good ones on. Several people stood by the box for a while, showing each other how small their phones used to be.
  - >-
    We tried a walking version of the mentoring circle and won't repeat it. Six people can't hear each other on a sidewalk, so it turned into three pairs, and the front pair got to the bakery well ahead. It did work nicely for pairs, and some have kept it up.
  - >-
    The vanpool has a full seven riders for the first time. They've agreed among themselves on a three minute wait at each stop and a rotation for the back row. I rode along once as a guest and was asleep before the highway.
  - >-
    I've reinstated the beginners' bracket in the foosball tournament. We merged it with the main draw to save time, and the beginners were all out within one lunch without scoring. Spinning the rods is allowed in that bracket and nowhere else.
  - >-
    The plant sale cleared $415 for the school greenhouse. Nearly all of it was cuttings from one enormous pothos on the second floor, which looks no smaller. We had priced the little pots at $3, and most people handed over five and walked off.
  - >-
    My team has voted to replace its restaurant lunch with a cooking class, just once. We'll be making fresh pasta in pairs. I've been warned that the teacher separates people who are bossy with each other, and I expect to be moved early on.
  - >-
    There's a dispute in the fishing club about whether a fish counts if it was measured against a shoe. The shoe has since been measured. I've said to leave the fish question with me, and I'm hoping somebody catches a bigger one before I have to decide.
  - >-
    The preschool around the corner walks past on a rope most mornings, and their teacher asked if it would bother us for the children to wave at the windows. I said it wouldn't. The people on that side of the building have become quite competitive about it.
  - >-
    I take back what I said against name tags at the staff mixer. I thought we all knew each other. I then spent ten minutes talking warmly with someone I was unable to introduce to my wife. There will be name tags, in large print.
  - >-
    The garden's extra produce is going to the senior apartments from now on, and the first crate weighed 27 pounds. The residents sent back a note asking for more beans and less kale. The gardeners have taken this seriously and are replanting a row.
  - >-
    We have approval from the park for a kite day on the big field. The only conditions are a 150 foot limit on string and nothing near the ball courts. One colleague is building a box kite in his garage and isn't yet sure it will fit in his car.
  - >-
    The poetry group is down to three members and would like it known that they prefer it that way for now. I had offered to help them advertise. They thanked me, thought it over, and sent a short refusal that scanned.
  - >-
    I've changed the voting in the cubicle decorating contest from a show of hands to paper ballots. It's hard to vote against a medieval castle while its builder is looking at you over the battlements. The ballots will be counted by two people who didn't enter.
  - >-
    Our volunteers spent a morning recording books for people who can't read print. The studio gives you whatever is next on its list, so I have now narrated four chapters on small engine repair. It's surprisingly tiring, and I would happily go back and find out how it ends.
  - >-
    The little league team we sponsor has sent its photograph, and it's up in the hall. They finished with four wins and ten losses. The coach writes that everyone now runs the bases in the right direction, and the committee has agreed to back them again.
  - >-
    I approved a chocolate fountain for the volunteer thank-you party, and I'm withdrawing that approval after speaking to the person who cleaned the last one. We'll have brownies. The strawberries are staying, since they were the part that people said they liked.
  - >-
    The cycling group's ride for nervous beginners had nine takers, two of whom hadn't been on a bike since school. They went around the back streets at about the speed of a jogger. One has since ridden in on her own and rang her bell all the way across the lot.
  - >-
    The lunchtime talk on training a puppy will go ahead without the puppy. The speaker feels that he isn't ready and would undermine her argument. She'll bring videos, and her older dog, who is expected to sleep through it under the table.
  - >-
    We've stopped shelving the lending library by author and gone to three piles of the alphabet, roughly. Nobody was putting things back in order, and the volunteer who kept fixing it was getting upset. Mysteries keep their own shelf, as they make up half the collection.
  - >-
    The committee for the retirees' reunion lunch has traced 38 of the 45 people on its list, largely through one woman who sends everybody birthday cards. They've asked for no speeches and a room quiet enough to talk in. I was happy to agree to both.
  - >-
    I misreported the winning time in the stair climb as 48 seconds. It was 58, and the winner herself came to tell me, which I thought was handsome of her. She still wins by four seconds. The board by the stairwell has been corrected.
  - >-
    The cafe on the corner has named a sandwich after our building. It's turkey, apple and mustard, and apparently reflects what we order. The owner asked if we'd mind, and I said we were honored. I've had it twice and would only add some pepper.
  - >-
    Our bid to host the neighborhood chess tournament for children has been withdrawn, by me. I had imagined about twenty players and the organizer was expecting 140, plus parents. The middle school is taking it, and we're lending our boards and two patient adults.
  - >-
    The garden shed has a new combination padlock, because the key kept going home in people's pockets. All the gardeners have been told the number. While we were in there we found five trowels, which is four more than anyone believed we had.
  - >-
    I've said yes to a cribbage club. It has four members, needs one small table, and has asked for nothing else, which makes it the easiest request the activities committee has ever had. If you hear somebody counting to fifteen over and over, that's them.
  - >-
    The house-building charity had our crew hanging siding, and the future owner worked alongside us all day. She was quicker than any of us and knew exactly which window would be her daughter's. We finished the north wall and half the east. I still can't close my right hand.
  - >-
    We've amended the scoring for the reading challenge to count pages, since counting books was producing a suspicious interest in very thin ones. Audiobooks count at the length of the print edition. The lead has passed to someone who has been quietly working through a naval history.
  - >-
    The art teacher who brought her class to sketch our building has sent copies of the results. It's instructive to see what they noticed. Nearly all of them drew the crooked gutter, and one drew only a pigeon, beautifully. I've put them up along the back corridor.
  - >-
    I've put the go-kart outing on hold. It won the vote, but when I looked at who voted, it was eight people who love go-karts and twenty who didn't see the ballot. We'll poll again with the botanical garden and the bowling alley alongside it.
  - >-
    The charity car wash did 52 cars and one canoe. We lost some time at the start because our hose was six feet too short, until the laundromat ran theirs over the fence. We washed their van for nothing and they've been added to the thank-you poster.
  - >-
    The circle for people new to the area has turned out to be less about careers than about where to get a haircut. I was going to steer it back, and have decided not to. They've put together a two page list of local tips that taught me several things.
  - >-
    With effect from the next match, our soccer team is rotating the goalkeeper at halftime. Nobody wants the job, and it had fallen to the same person eleven games running because he once brought gloves. I am down for the second half and not looking forward to it.
  - >-
    The slide show for the staff dinner has a limit of three photographs per person, as the first cut had nineteen of one colleague and none of the entire back office. Everyone who appears has seen and OK'd their pictures. One haircut was removed on request.
  - >-
    I've signed off on a bat box for the pole at the far end of the garden. The nature center built it and will put it up. They warn that bats can take a long time to move in and may never do so, so the green committee is trying not to check daily.
  - >-
    The bake sale is changing from fixed prices to a jar and whatever people think fair. We tested this at one end of the table last time, and that end took in nearly twice as much. It also spares us deciding whose lemon bars are worth more.
  - >-
    I tried the bike share for the last leg from the station and can give it a qualified recommendation. The bikes weigh about as much as a sofa, and the basket takes a briefcase. It saves me twelve minutes, provided the last one hasn't just been taken by somebody I work with.
  - >-
    The model railroad club has been allowed to set up a loop in the lobby for the open house. I agreed to one table and they have drawn plans for three, with a mountain. We've settled on two, and the mountain will be a hill.
  - >-
    Our math tutors at the after-school program report that long division is now done differently and that they had to be shown by the children. The coordinator has since given them a refresher. All six are carrying on, and one has started doing the worksheets at home for fun.
  - >-
    I canceled the trophy for the cookie contest, since the last winner keeps hers in a drawer, and was told firmly that the drawer is a place of honor. So the cookie trophy is reinstated. It's a gold-painted rolling pin and there is room for about five more names.
  - >-
    The man who lives behind the parking lot came by to say that one of our trees is dropping plums in his yard. I braced for a complaint, but he only wanted permission to make jam. The landlord gave it, and four jars have since appeared at the front desk.
  - >-
    We're trying a lunchtime session of five minute talks, for people who'd never agree to a whole one. So far we have knots, the history of the fork, and how to fold a fitted sheet. A bell rings at five minutes and there are no exceptions, even mid-sheet.
  - >-
    The activities committee has ruled that a club needs three members to get a spot on the bulletin board. This followed an application from a club of one, devoted to fountain pens. I'm pleased to say the publicity found him two more and his card is now up.
  - >-
    Our team in the charity swim covered 312 lengths between them. The sheet on the wall says 321, which is my slip, and the sponsors have been given the lower figure. Our slowest swimmer stayed in the longest and got a round of applause from the lifeguards.
  - >-
    The sketching group has been given the go-ahead to use the lobby at lunch. They had been drawing the same bowl of fruit until it was eaten. They ask permission before drawing anyone, and I've agreed to sit, on the understanding that I can keep reading.
  - >-
    I've dropped the idea of a surprise destination for my team's outing. Two people told me they would enjoy it much more if they knew what shoes to wear, and that seemed reasonable. It's a cave tour. The path is paved and nobody has to crawl.
  - >-
    The magazine basket in the lending corner has been thinned out. I kept the woodworking and the cooking, which don't go stale, and recycled anything making predictions. The rest went to the elementary school, where they'll be cut up for collages.
  - >-
    Our welcome crew helped furnish an apartment for a newly arrived family, and got a sofa up three flights with only one change of plan. The grandmother supervised and then wouldn't let anyone go without tea. The resettlement office says they now have everything on their list.
  - >-
    The egg drop contest has a new rule against parachutes wider than a yard. Last time the winning egg drifted over the fence and was handed back by a neighbor, unbroken, some time after judging had ended. Padding of any kind is still allowed.
  - >-
    I said the garden's watering schedule could be scrapped once the drip hose went in. I'd like to put the schedule back. The hose does the first four beds very well and delivers nothing to the rest, and the cucumbers at the end have had a bad time.
  - >-
    The food truck we invited for the volunteer fair has asked to bring a second, run by the owner's brother, who does waffles. I've approved the waffles. The two trucks will park nose to tail by the side entrance, and I understand the brothers don't speak, so there will be two lines.
  - >-
    The yoga group has swapped rooms with the harmonica learners, and both are happier. The yoga people get the window, and the harmonicas get two closed doors between them and everybody else. It was sorted out between the two groups before I had even heard there was a problem.
  - >-
    The museum has asked to borrow the old painted sign from our basement for an exhibit on the neighborhood, and the anniversary committee has agreed. Two people came in cotton gloves to look at it. I didn't mention that we'd been using it as a table tennis backstop.
