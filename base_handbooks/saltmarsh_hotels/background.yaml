format: 1
talk: [all-hotels, people-team, supervisors]
slack:
- channel: all-hotels
  threaded: true
  messages:
  - rooms_director: I am framing a picture of the Loggerhead Lodge turtle nest for the lobby. It's the one on the shared
      screen in the break room.
  - dining_director: Yours is a picture of sand.
  - rooms_director: The turtles are under it.
- channel: all-hotels
  messages:
  - coo: A guest at Marsh Hen House wrote three pages about the night auditor who drove to the pharmacy for her. I have
      read it twice and am now reading it to people in the corridor.
  - people_director: Confirmed. I have been read to.
- channel: all-hotels
  threaded: true
  messages:
  - housing_manager: One green bicycle, no seat, has appeared at the Beaufort house. Nobody there owns it.
  - season_planner: How did it arrive with no seat?
  - housing_manager: Standing up, I assume.
- channel: all-hotels
  messages:
  - dining_director: The Wheelhouse kitchen took second in the county chowder cook-off. First went to a church, and we are
      being gracious about it.
  - finance_director: Was ours the clear kind?
  - dining_director: It was the correct kind, yes.
- channel: all-hotels
  threaded: true
  messages:
  - benefits_manager: New name badges have the assistance line printed larger on the back. Thanks to the laundry crew for
      pointing out that nobody over forty could read it.
  - safety_manager: Do the magnets survive the dryer now?
  - benefits_manager: They do. The names, less so.
- channel: all-hotels
  messages:
  - operations_director: The otter is back under the dock at Cordgrass Inn. He is not an amenity and has been removed from
      the website.
- channel: people-team
  threaded: true
  messages:
  - desk_lead: The scanner has started putting a gray stripe down every page. I've cleaned the glass and spoken to it firmly.
  - hr_manager: It's the little strip to the left of the big glass. There's always correction fluid on it.
  - desk_lead: So there was. You're a marvel.
- channel: people-team
  messages:
  - talent_manager: Back from the community college fair with forty names and no voice.
  - pay_analyst: What did the booth next door offer?
  - talent_manager: A dollar less than us, but they had a golden retriever.
- channel: people-team
  threaded: true
  messages:
  - leave_specialist: The phone interpreter service now has Karen and Haitian Creole without booking ahead. Tried it and
      got through in under a minute.
  - relations_manager: Good. Last time I held so long I learned the music.
- channel: people-team
  messages:
  - people_director: I spent the morning making beds at Yaupon Court. I managed four rooms, and two of them were redone
      when they thought I had left.
  - rooms_director: Three.
- channel: people-team
  threaded: true
  messages:
  - hr_manager: The labor law posters have come, laminated this time. The last lot curled up like shrimp.
  - safety_manager: I'm going north anyway and will drop off those three.
  - hr_manager: Tube is behind my door.
- channel: people-team
  messages:
  - benefits_manager: There is a bag of figs on the kitchen table from a cook's mother on Ocracoke. She says they are for
      the nice lady who fixed the insurance, but I'm prepared to share.
- channel: supervisors
  threaded: true
  messages:
  - rooms_director: Trial of the lighter vacuums is finished. Attendants preferred them eleven to two.
  - safety_manager: What did the two object to?
  - rooms_director: Too quiet. They like guests to know they're coming.
- channel: supervisors
  messages:
  - dining_director: Our oyster grower is closed for a few days after the rain, so the raw bars are serving Virginia ones
      and saying so.
  - operations_director: Brave of you to put that on a chalkboard.
- channel: supervisors
  threaded: true
  messages:
  - relations_manager: Thanks to everyone who came to the session on difficult conversations. The role play got more heated
      than planned, and the two people concerned are friends again.
  - dining_director: Best theater I've seen in years.
- channel: supervisors
  messages:
  - payroll_manager: Missed punches were down by a third last period. Moving the Wheelhouse clock out from behind the linen
      cages seems to have been the whole secret.
- channel: supervisors
  threaded: true
  messages:
  - operations_director: New radios have reached all seven hotels. The battery lasts a double.
  - rooms_director: And the range? The old ones gave up at the pool gate.
  - operations_director: Tested to the end of the pier.
- channel: shift-cover
  threaded: true
  messages:
  - season_planner: Yaupon Court lent Marsh Hen House two banquet servers for the rehearsal dinner, and both have been returned
      in good condition.
  - dining_director: With leftover cake, I hear.
- channel: shift-cover
  messages:
  - rooms_director: The laundry backlog in Nags Head is gone. Engineering found a child's flip-flop in the drain pump.
  - season_planner: Standing down the volunteers, then.
- channel: shift-cover
  threaded: true
  messages:
  - season_planner: We now have nine people cross-trained on night audit, up from four.
  - finance_director: Does that mean I stop getting calls at three in the morning?
  - season_planner: It means you'll get them from a wider range of people.
- channel: staffing
  threaded: true
  messages:
  - season_planner: Group bookings are running ahead of last year in the south and about level in the north.
  - coo: Weddings or meetings?
  - season_planner: Meetings, mostly. Fewer tears, more extension cords.
- channel: staffing
  messages:
  - talent_manager: The culinary program in Morehead City wants to send us externs again. Two of the last three are still
      with us.
  - dining_director: And the third has a food truck that I am sorry to say is excellent.
- channel: staffing
  threaded: true
  messages:
  - pay_analyst: Eleven of the fourteen hotels in the comp set have answered the wage survey.
  - people_director: Who's holding out?
  - pay_analyst: The usual three, who will all want a copy.
- channel: staffing
  messages:
  - housing_manager: The owner of the yellow house in Kitty Hawk has agreed to another two-year lease. That keeps twelve
      beds.
  - season_planner: Best news I've had all week.
- channel: payroll-prep
  threaded: true
  messages:
  - payroll_manager: The bank has changed its upload screen again. Same buttons, new hiding places.
  - finance_director: Did the file go?
  - payroll_manager: With an hour to spare, and I aged only slightly.
- channel: payroll-prep
  messages:
  - payroll_manager: Pay stubs are now available in Spanish in the portal. The first translation had overtime as something
      like afterlife, so thanks to the Loggerhead kitchen for proofreading.
- channel: payroll-prep
  threaded: true
  messages:
  - finance_director: The workers' comp auditor has finished and moved two gardeners to a different class code. No other
      findings.
  - payroll_manager: I'll take that.
  - safety_manager: They do spend more time up ladders than most gardeners.
- channel: weather-and-roads
  threaded: true
  messages:
  - safety_manager: The highway department is repainting the Beaufort high-rise bridge at night. Both lanes stay open by
      day.
  - housing_manager: Same color?
  - safety_manager: They describe it as a different gray.
- channel: weather-and-roads
  messages:
  - safety_manager: Generators at all seven hotels passed their load tests. The one at Pamlico Rest had a wren's nest in
      it, now relocated.
  - operations_director: Did the wren agree?
- channel: weather-and-roads
  threaded: true
  messages:
  - housing_manager: The ferry office has a new text alert service and it beats the website by a good ten minutes.
  - rooms_director: Signed up. It also sends a surprising amount about dredging.
- channel: people-approvals
  messages:
  - people_director: A small thank-you to the supervisors who have started putting the whole question in their first message
      here. It makes answering from a ferry line much easier.
- channel: people-approvals
  threaded: true
  messages:
  - talent_manager: May I spend what's left of the fair budget on a new table banner? Ours says six hotels.
  - finance_director: Yes to the banner.
  - talent_manager: Thank you. The strip of tape with a seven on it can retire.
  - people_director: Keep the tape. We may buy an eighth.
mail:
- from: desk_lead
  subject: Your parking tag
  body: Your tag for the gravel lot has finally come and is in your top drawer. The spaces under the live oak look inviting,
    but the herons roost there.
- from: people_director
  subject: Thank you from Southport
  body: The general manager at Marsh Hen House told me that you stayed on the phone with one of her dishwashers until he
    had the portal working. That sort of thing gets around.
  filed: Managers
- from: hr_manager
  subject: File room dehumidifier
  body: The new dehumidifier drains through a hose, so the bucket rota is abolished. I have kept the bucket for sentimental
    reasons.
- from: benefits_manager
  subject: Dental network
  body: Two more dentists in Dare County have joined the network, which brings the total north of the bridge to a number
    I am no longer ashamed of. The portal list is up to date.
- from: payroll_manager
  subject: Portal maintenance went fine
  body: The vendor finished its upgrade overnight. Everything looks the same except the login page, which now has a lighthouse
    on it. It is not one of ours.
- from: talent_manager
  subject: Careers page photos
  body: The new photographs are live, and everyone in them really works here. The man holding the enormous flounder is an
    accountant, but he did catch it.
- from: safety_manager
  subject: Defibrillator moved
  body: The support office defibrillator is now on the wall beside the kitchen, where the fern was. The fern is in Finance.
- from: housing_manager
  subject: Mattresses delivered
  body: Forty new mattresses reached the Nags Head motel, and the old ones have gone for recycling. One resident asked to
    keep his because he had got it how he likes it.
- from: season_planner
  subject: Forecast model
  body: I have added school calendars from Virginia and Ohio to the occupancy forecast. It turns out that they explain more
    than the weather does.
- from: pay_analyst
  subject: A curiosity from the survey
  body: One of our competitors lists free use of a metal detector among its benefits. I have not found a way to put a value
    on that.
- from: leave_specialist
  subject: New office
  body: I've moved to the room at the end of the hall, the one with a door that closes properly. My extension is the same
    and the good chair came with me.
- from: relations_manager
  subject: That book I mentioned
  body: The book on interviewing witnesses is on your shelf. The first half is excellent, and the second half is the first
    half again.
  filed: Managers
- from: coo
  subject: Guest scores
  body: All seven hotels improved on friendliness last quarter. We slipped on wireless internet, for which I don't hold
    Human Resources responsible.
  filed: Managers
- from: finance_director
  subject: Insurance renewal
  body: Wind and flood cover has been renewed for all the buildings, staff houses included. I will be lying down for the
    rest of the afternoon.
  filed: Managers
- from: operations_director
  subject: Elevator at the Wheelhouse
  body: The service elevator is running again. Housekeeping has been carrying linen up four floors for a week, and I have
    bought them all lunch.
- from: rooms_director
  subject: Uniform fabric
  body: The attendants picked the lighter of the two smock fabrics, by a mile. They also asked for a second pocket, and
    are getting it.
- from: dining_director
  subject: Tasting leftovers
  body: We tried out the new banquet menu across the street and over-catered. There are crab cakes in your refrigerator,
    labeled as mine to keep them safe.
- from: desk_lead
  subject: Phone greeting
  body: I rerecorded the desk's voicemail in English and Spanish. It took nine tries because of a gull.
- from: hr_manager
  subject: Shredding certificate
  body: The shredding company has sent its certificate for the last collection and I've filed it. Eleven boxes, and we can
    see the back wall again.
- from: benefits_manager
  subject: Walking challenge results
  body: Housekeeping won the step challenge for the fourth time running without noticing that it was on. The support office
    came last.
- from: Inlet Uniform Supply
  subject: Your order has shipped
  body: Six cartons of aprons and smocks left our Wilson warehouse this morning for your hotels. The back-ordered tall sizes
    are included.
  filed: Vendors
- from: Tarheel Lodging Council
  subject: This month in lodging
  body: 'In this issue: occupancy tax receipts by county, a profile of a fourth-generation innkeeper, and what front desks
    are doing about electric cars.'
  filed: Newsletters
- from: Tidewatch Timeclocks
  subject: Release notes
  body: The latest clock software has larger buttons and copes better with wet fingers. It installs itself and no action
    is needed.
  filed: Vendors
- from: Carteret Career Center
  subject: Thanks for coming
  body: Thank you for taking a table at our hiring day. We counted two hundred and six visitors, our best turnout since
    the boat plant opened.
- from: Harborlight Assistance
  subject: Quarterly usage summary
  body: Use of the assistance line was steady last quarter. Money questions were the most common subject, followed by family
    matters. No individuals are identified in our reports.
  filed: Vendors
- from: Surefoot Work Shoes
  subject: New catalog
  body: Our new catalog adds wide fittings across the kitchen range and a clog that, according to our testers, does not
    look like a clog.
  filed: Newsletters
- from: Bogue Office Products
  subject: Delivery complete
  body: Badge clips, lanyards and two cases of copy paper were left with your receptionist. The toner will follow from another
    warehouse.
  filed: Vendors
- from: Coastal People Forum
  subject: Slides from the breakfast meeting
  body: Thanks to all who joined us to talk about workforce housing. The slides are now in the members' area, with the parking
    map that several of you wished you had had.
  filed: Newsletters
- from: Soundside Occupational Clinic
  subject: Our new entrance
  body: While our lot is being repaved, patients are using the door on the pharmacy side. Our hours and phone numbers are
    unchanged.
  filed: Vendors
- from: Down East Blood Center
  subject: Drive results
  body: Your staff gave thirty-eight units at the Beaufort drive, nine of them from first-time donors. Our thanks also to
    the pastry cook, who has spoiled our volunteers for packaged cookies.
- from: Bridgeway Interpreting
  subject: Service update
  body: Video interpreting in American Sign Language is now included in your plan. It is reached with the same account code
    as phone calls.
  filed: Vendors
documents:
- path: Office/Visiting the hotels.pdf
  title: Visiting the hotels
  body: |-
    Go in by the staff entrance and say hello in the laundry first. Mid-afternoon, between checkout and check-in, is when people have a minute.

    Wear closed shoes. For Ocracoke, allow a whole day and bring a book. For Bald Head Island, leave the car at the terminal and expect to be collected in a golf cart.
- path: Office/Kitchen notes.docx
  title: Support office kitchen
  body: |-
    The coffee is paid for and the creamer is communal. Anything in the refrigerator without a name is considered a gift.

    The toaster and the microwave share a circuit with Payroll, and running both at once has been tried.
- path: Office/Team meeting notes.docx
  title: Notes from the HR team meeting
  body: |-
    We reviewed the new orientation video and agreed that the part about bed bugs should not come just before lunch.

    {{ people.talent_manager.first }} reported that most applicants now apply by phone. {{ people.benefits_manager.first }} showed the shorter enrollment booklet, which was admired. No actions were carried over.
- path: Training/Buddy card.pdf
  title: Being a good buddy
  body: |-
    Meet your new colleague at the door. Show them the bathroom, the water, the clock and the canteen, in that order.

    Introduce them by name to five people. Tell them about a mistake you made in your own first week, and sit with them at lunch until they have somebody else to sit with.
- path: Training/Knock and announce.pdf
  title: Entering a guest room
  body: |-
    Knock three times with your knuckles and say your department. Wait, then do it again. Open the door a few inches and announce yourself once more.

    Park the cart across the doorway while you work. A guest who wants to come in uses their own key.
- path: Training/Rip currents.pdf
  title: Rip currents, for staff new to the coast
  body: |-
    A calm-looking gap between breaking waves is often water moving out to sea. If you are caught, float and wave, then swim along the beach until the pull eases.

    Red flags mean stay out. Swim near a lifeguard, and never after a late shift in the dark.
- path: Housing/What to pack.pdf
  title: What to bring to staff housing
  body: |-
    We supply a bed, a pillow, sheets, a lockable cupboard and a kitchen full of mismatched pans.

    Bring towels, a padlock, a rain jacket, bicycle lights and more insect repellent than seems reasonable. Large speakers have never made anybody a friend.
- path: Housing/Getting around.docx
  title: Getting around without a car
  body: |-
    The house vans go to the supermarket twice a week, and the resident lead has the sign-up sheet. Bicycles are lent free with a helmet.

    Ride with the traffic and use the side path where there is one. Drivers on vacation are looking at the ocean.
- path: Recruiting/Fair kit.docx
  title: What is in the job fair crate
  body: |-
    One tablecloth, one banner, a tablet with its charger, two hundred postcards, a jar of saltwater taffy and a roll of tape.

    The photograph of the staff beach cookout draws more people to the table than the photograph of any hotel.
- path: Office/How Saltmarsh began.pdf
  title: How Saltmarsh began
  body: |-
    The company started with a boarding house for river pilots in Southport, bought by two sisters who had meant to buy a boat. It is now Marsh Hen House.

    The other six hotels were added one at a time, mostly from families who wanted to retire and cared who came next. The support office was once a net loft and still smells of it in wet weather.
workbooks:
- path: Office/Badge and uniform stock.xlsx
  columns: [Item, Size, On hand, Kept at]
  rows:
  - [Polo shirt, S, 44, Beaufort]
  - [Polo shirt, M, 61, Beaufort]
  - [Polo shirt, XL, 27, Nags Head]
  - [Smock, M, 38, Nags Head]
  - [Bib apron, One size, 112, Beaufort]
  - [Rain jacket, L, 15, Southport]
  - [Badge blank, One size, 340, Beaufort]
- path: Recruiting/Schools and fairs.xlsx
  columns: [Place, Kind, Good for, Last turnout]
  rows:
  - [Morehead City, Community college, Cooks, 40]
  - [Greenville, University, Front desk, 85]
  - [Wilmington, University, Servers, 120]
  - [Elizabeth City, Career center, Maintenance, 22]
  - [Bolivia, Community college, Grounds, 31]
  - [Manteo, High school, Beach service, 54]
- path: Housing/House facts.xlsx
  columns: [House, Town, Beds, Bicycles, Known for]
  rows:
  - [The Old Motel, Nags Head, 64, 40, Sunday cookouts]
  - [Yellow House, Kitty Hawk, 12, 9, The porch swing]
  - [Net Loft Annex, Beaufort, 14, 10, A short walk to work]
  - [Fig Cottage, Ocracoke, 16, 16, Figs]
  - [Creek House, Surf City, 22, 15, Crabbing off the dock]
  - [Pilot Street, Southport, 18, 12, The steepest stairs]
events:
- title: HR team huddle
  attendees: [desk_lead, coordinator, hr_manager]
  minutes: 30
  description: Around the table, five minutes each.
- title: Occupancy forecast
  attendees: [season_planner, operations_director, rooms_director]
  minutes: 45
  description: The next six weeks, hotel by hotel.
- title: Benefits broker visit
  attendees: [benefits_manager, finance_director]
  minutes: 60
  description: Claims experience and renewal outlook.
- title: Safety committee
  attendees: [safety_manager, rooms_director, dining_director]
  minutes: 60
  description: Near misses, and the new vacuums.
- title: Coffee and questions
  attendees: [desk_lead, coordinator]
  minutes: 30
  description: Bring whatever has puzzled you.
- title: Staff house walk-through
  attendees: [housing_manager, safety_manager]
  minutes: 90
  description: Smoke alarms and deck rails.
- title: Careers page review
  attendees: [talent_manager, people_director]
  minutes: 30
  description: Photos and the shorter application.
- title: Payroll vendor call
  attendees: [payroll_manager, pay_analyst]
  minutes: 45
  description: Open support tickets.
- title: General managers' call
  attendees: [coo, operations_director, people_director]
  minutes: 60
  description: Standing agenda.
- title: Spanish for the workplace
  attendees: [coordinator, leave_specialist, benefits_manager]
  minutes: 45
  description: Numbers, days of the week and apologies.
issues:
- project: DESK
  summary: Translate the orientation slides
  description: Spanish version checked by two of the Loggerhead cooks.
  reporter: hr_manager
  assignee: talent_manager
  status: Done
- project: DESK
  summary: Replace the badge printer
  description: It prints everybody slightly green.
  reporter: desk_lead
  assignee: hr_manager
  status: In Progress
- project: DESK
  summary: Shorten the online application
  description: Half of phone applicants give up on the work history page.
  reporter: people_director
  assignee: talent_manager
  status: In Review
- project: DESK
  summary: Refresh the child care list
  description: Two providers in Brunswick County have closed and one has opened.
  reporter: leave_specialist
  assignee: benefits_manager
  status: Done
- project: HOUS
  summary: Service the air conditioners at the motel
  description: Routine filter change and coil cleaning in all the units.
  reporter: safety_manager
  assignee: housing_manager
  status: Done
- project: HOUS
  summary: Second bicycle rack for Creek House
  description: Bicycles are being chained to the gas meter.
  reporter: safety_manager
  assignee: housing_manager
  status: In Progress
- project: REL
  summary: Supervisor workshop on write-ups
  description: Build it around invented examples, good and bad.
  reporter: people_director
  assignee: relations_manager
  status: In Progress
- project: CASE
  summary: Move closed case files to the new cabinet
  description: The old one no longer locks unless it is kicked.
  reporter: hr_manager
  assignee: relations_manager
  status: Done
