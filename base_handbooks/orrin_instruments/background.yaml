format: 1
talk: [people-team, managers-corner, orrin-commons]
slack:
  - channel: people-team
    threaded: true
    messages:
      - partner: The latch on the small quiet room sticks again. I was shut in for ten minutes with only the tissues.
      - team_lead: Lift the handle and then push. Facilities has ordered the part.
      - partner: Honestly the most restful ten minutes of my week.
  - channel: people-team
    messages:
      - benefits_manager: The dental carrier has redesigned its cards and they now look exactly like junk mail.
      - leave_specialist: That explains the three people who told me they never got one.
      - benefits_manager: I have asked them to put our name on the envelope.
  - channel: people-team
    threaded: true
    messages:
      - learning_manager: Has anyone seen the box of demonstration prisms? A fourth-grade class is counting on me.
      - ops_manager: Top of the coat closet, behind the picnic banner.
      - learning_manager: Found, along with a slow cooker nobody has missed.
  - channel: people-team
    messages:
      - cpo: I spent yesterday on second shift at Stoughton. Four separate people told me how good this team has been to them.
      - team_lead: Did anyone mention the vending machine?
      - cpo: All four.
  - channel: people-team
    threaded: true
    messages:
      - leave_specialist: The new refrigerator for the Building 2 lactation room has arrived, and this one is quiet.
      - partner: The old one sounded like a roughing pump.
  - channel: people-desk
    threaded: true
    messages:
      - payroll_manager: The payroll portal's password reset was sending texts twice. The vendor says it is fixed.
      - team_lead: Tried it just now and got one text. Thank you.
  - channel: people-desk
    messages:
      - team_lead: Walk-ins were up last week, nearly all about the new parking tags.
      - ops_manager: Which are not ours, but I am glad people think we know everything.
      - team_lead: I have put a sign up pointing to Facilities, with a map.
  - channel: people-desk
    threaded: true
    messages:
      - it_manager: The desk's second monitor has been swapped for one with a privacy filter built in.
      - ops_manager: I stood in the doorway and could see nothing at all. Perfect.
      - it_manager: First time anyone has praised a screen for that.
  - channel: people-desk
    messages:
      - ops_manager: The interpreter line has a new menu. Hmong is now option four and Spanish is still one.
      - leave_specialist: Used it this morning and had someone in under a minute.
  - channel: people-desk
    threaded: true
    messages:
      - payroll_manager: Another fake bank change email today, supposedly from me, addressed to me.
      - it_manager: Bold. The sending domain is blocked now.
      - payroll_manager: They spelled my name better than our bank does.
  - channel: people-leads
    threaded: true
    messages:
      - controller: Headcount came in three under plan, all of it open machinist seats.
      - vp_manufacturing: Every shop in the county is fishing in the same pond.
      - learning_manager: Two apprentices reach their final competencies soon, which will help.
  - channel: people-leads
    messages:
      - vp_commercial: The new dispatch map cut average windshield time by about forty minutes a day in the Southeast.
      - cpo: Do the engineers feel it?
      - vp_commercial: One told me he has been to his daughter's swim practice twice. I am counting that.
  - channel: people-leads
    threaded: true
    messages:
      - er_director: Supervisor refresher feedback is in. They liked the role plays and hated my slides.
      - counsel: They were partly my slides.
      - er_director: They hated our slides.
  - channel: people-leads
    threaded: true
    messages:
      - benefits_manager: Early word from the broker is that specialty drugs are driving most of the plan's cost growth.
      - controller: Is the stop-loss quote in yet?
      - benefits_manager: Two of three. I will bring a comparison to our next meeting.
  - channel: managers-corner
    threaded: true
    messages:
      - vp_manufacturing: Where do my supervisors get safety shoe vouchers these days?
      - team_lead: The tool crib has them at both sites, and the shoe truck takes them directly.
      - vp_manufacturing: That is easier than it used to be.
  - channel: managers-corner
    threaded: true
    messages:
      - it_manager: One of my team wants to shadow the firmware group for a day. Is there a form?
      - partner: No form. Agree a day with their manager, and check the route with Trade Compliance.
      - trade_officer: Already spoke to them, the lab they want is fine.
  - channel: managers-corner
    messages:
      - partner: A tip from a cell lead, shared with permission. She holds her one-to-ones walking the loop around the pond.
      - vp_commercial: Mine are on the phone from airports, but I admire it.
      - partner: She says people bring up the real thing at about the second bench.
  - channel: managers-corner
    threaded: true
    messages:
      - controller: Is it all right to ask a candidate to build a small spreadsheet during the interview?
      - partner: Yes, if every candidate gets the same one and they know in advance.
      - controller: Good. I have a lovely broken one.
  - channel: learning
    messages:
      - learning_manager: The technical college is piloting a vacuum technology lab on Saturday mornings, using two pumps we donated.
      - vp_manufacturing: Do they know about the one that leaks?
      - learning_manager: It is the final exam.
  - channel: learning
    threaded: true
    messages:
      - learning_manager: Lunchtime talk on how a grating is ruled drew sixty people, a record.
      - trade_officer: And I only had to remove one slide.
      - payroll_manager: Eleven years here and I finally know what we sell.
  - channel: learning
    messages:
      - team_lead: The math study group has moved to the cafeteria alcove, since they outgrew the small conference room.
      - learning_manager: One of the metrologists has been tutoring them unasked. I am sending pie.
  - channel: records-room
    threaded: true
    messages:
      - team_lead: The gray stripe down the scans was a speck of correction fluid on the glass.
      - ops_director: One more reason to ban the stuff.
      - it_manager: Rollers replaced too while we had it open.
  - channel: records-room
    messages:
      - ops_director: The last steel cabinet has left the basement. Behind it was a bowling league roster from 1987.
      - cpo: Please tell me we kept it.
      - ops_director: Framed, in the cafeteria. Two of them still work here.
  - channel: records-room
    messages:
      - ops_manager: The shredding contractor has a new driver. I checked his badge and he seemed pleased that somebody did.
      - team_lead: The console by the mailroom has a new lock as well.
  - channel: legal-notices
    messages:
      - counsel: Updated state posters are up in both cafeterias and on the intranet page for the field.
      - trade_officer: The blue floor stripe now continues through the new corridor in Building 3, so tours can use it.
  - channel: legal-notices
    threaded: true
    messages:
      - general_counsel: Our immigration firm has merged and has a longer name. The attorneys and phone numbers are the same.
      - controller: And the rates?
      - general_counsel: The same for now. I asked twice.
  - channel: orrin-commons
    threaded: true
    messages:
      - vp_manufacturing: Centrifuge number 50,000 passed final test this morning. The whole cell signed the inside of the crate.
      - vp_commercial: It is going to a veterinary school, and they have promised a photo.
      - cpo: Congratulations to every pair of hands involved.
  - channel: orrin-commons
    messages:
      - it_manager: Reception has a single green mitten, a torque screwdriver and a library book about octopuses.
      - counsel: The book is mine and it is overdue.
  - channel: orrin-commons
    threaded: true
    messages:
      - benefits_manager: The chili contest was decided by one vote, and the calibration lab has asked to see the uncertainty budget.
      - controller: The count was audited.
      - trade_officer: By a contestant.
mail:
  - {from: benefits_manager, subject: Hearing aid coverage, body: "In case it comes up at the desk, the carrier confirmed that fittings are covered along with the devices. I have already told the two people who asked."}
  - {from: payroll_manager, subject: Pay statement layout, body: "Shift differential now has its own line on the statement. The amounts have not changed, although a few people are sure that they have."}
  - {from: it_manager, subject: Shared drive maintenance finished, body: "The overnight storage move went cleanly. Permissions were compared before and after, and they match."}
  - {from: cpo, subject: Thank you, body: "A machinist's wife stopped me at the hardware store to say how patiently the desk explained their coverage. I thought you should hear it.", filed: Keep}
  - {from: team_lead, subject: Desk telephone, body: "The crackle was the handset cord. There is a new one on it, and a spare in the second drawer."}
  - {from: ops_manager, subject: Team lunch, body: "The vote went to the Laotian place on Willy Street. I have ordered for everyone from last time's list, with one mild."}
  - {from: learning_manager, subject: Apprentice showcase photos, body: "The pictures are on the intranet. The tiny working vise in the third one was made by a first-year."}
  - {from: leave_specialist, subject: My office has moved, body: "I am now beside the side entrance, so people can come and go without crossing the open office. The extension is unchanged."}
  - {from: counsel, subject: Reading for a slow afternoon, body: "The state bar's employment newsletter has a clear piece on arrest record cases. My copy is in the team library, with coffee rings.", filed: Reading}
  - {from: er_director, subject: Speak Up cards, body: "The wallet cards are back from the printer in three languages. I have stocked both locker rooms myself."}
  - {from: partner, subject: Stoughton office, body: "The blind in the Stoughton office has been replaced and now goes all the way down. I also left a decent chair for visitors."}
  - {from: trade_officer, subject: Visitor badges, body: "Escorted visitors now wear orange lanyards. Reception hands them out, so nothing changes for your candidates except the color."}
  - {from: controller, subject: Auditors on site, body: "The outside auditors have the Birch room for a while. They have what they need from Payroll and should not be troubling the desk."}
  - {from: vp_manufacturing, subject: Family day, body: "We counted 412 guests and no injuries, unless you include my pride at the dunk tank. Your team's welcome table was a hit.", filed: Keep}
  - {from: vp_commercial, subject: Jackets reached the field, body: "Every anniversary jacket arrived, even the one to Fairbanks. Several engineers wore them on our regional call."}
  - {from: general_counsel, subject: Front conference room, body: "Reception now has my mobile number taped under the counter, in case officials ever call while I am out of the building."}
  - {from: it_manager, subject: Phishing exercise results, body: "Nobody on the People team clicked the fake parcel notice. I am not allowed to say which department did worst."}
  - {from: benefits_manager, subject: Retirement seminar turnout, body: "Thirty-eight came, half of them with spouses. The best question was whether a boat counts as a diversified holding."}
  - {from: payroll_manager, subject: Time clock by the gowning room, body: "The replacement clock reads badges through a smock pocket. No punches were lost during the swap."}
  - {from: team_lead, subject: Plant on the cabinet, body: "I have been watering the pothos on Mondays and have just learned that two other people have too. I will take sole custody."}
  - {from: Lakeshore Benefit Advisors, subject: Our quarterly client letter, body: "This issue looks at virtual physical therapy and at why dependent care accounts go unused. No reply is needed.", filed: Reading}
  - {from: Badger Document Destruction, subject: Certificate of service, body: "Four consoles were emptied and their contents shredded on your premises during our last visit. This message is your receipt.", filed: Vendors}
  - {from: Isthmus Interpreting, subject: Video appointments now available, body: "We have added video interpreting in American Sign Language. Your existing account number works for it.", filed: Vendors}
  - {from: Prairie Staffing, subject: Our new branch office, body: "We have moved two doors down, next to the bakery. Your account team and our telephone numbers are as before.", filed: Vendors}
  - {from: Capital Area HR Circle, subject: Slides from the breakfast meeting, body: "Thank you for joining our session on plain-language benefit letters. Members can find the slides in the usual place.", filed: Reading}
  - {from: Four Lakes Blood Center, subject: Your drive's results, body: "Orrin colleagues gave 61 units, and fourteen were first-time donors. We are grateful for the use of your cafeteria."}
  - {from: Clearview Safety Eyewear, subject: New frame styles, body: "Six smaller frame sizes have been added to your program at no extra cost. The sample case at your tool crib has been refreshed.", filed: Vendors}
  - {from: Harborlight Assistance Program, subject: Evening appointments, body: "Our counselors now keep hours until midnight on weekdays, which we hope will suit your second shift.", filed: Vendors}
  - {from: Oakhollow Middle School, subject: From the eighth grade, body: "Our students have not stopped talking about the laser maze. A large, glittery card is on its way to your volunteers.", filed: Keep}
  - {from: Metro Rideshare, subject: Vanpool update, body: "The Janesville van is now full, and a second has begun running. Riders have been told directly."}
  - {from: Brasswork Engraving, subject: Order delivered, body: "Nine engraved weights were signed for at your dock. We double-checked the accents against your list.", filed: Vendors}
documents:
  - path: Guides/First day welcome.docx
    title: Your First Day at Orrin
    body: |
      Park in any space without a sign and come to the main entrance under the copper awning. Someone from the People
      team will be waiting, and will know your name.

      Wear closed shoes, since the afternoon includes a tour. Lunch is on us. You do not need to bring a pen, a laptop
      or any knowledge of spectroscopy.
  - path: Guides/Quiet rooms.pdf
    title: Using the Quiet Rooms
    body: |
      There are two rooms on the ground floor in Madison and one behind the Stoughton office. Slide the marker to show
      that a room is in use. Nobody will ask what for.

      Each has a telephone, a lamp and a white noise machine. The cupboard holds prayer mats, a phone charger and tea.
  - path: Guides/Interview questions for assemblers.docx
    title: Core Questions for Assembly Candidates
    body: |
      1. Tell us about something you have built or repaired, at work or at home.
      2. Describe a time you noticed your own mistake before anyone else did. What did you do next?
      3. Here is a work instruction with a step missing. How would you go on?
      4. What helps you stay accurate late in a shift?
  - path: Benefits/Reading your medical card.pdf
    title: Reading Your Medical Card
    body: |
      The member number is yours and the group number is the company's. A pharmacy will want the small codes in the
      lower corner. The nurse line on the back answers at any hour.

      An explanation of benefits is not a bill. Wait for the clinic's own statement, and compare the two before you pay.
  - path: Benefits/Vanpool routes.html
    title: Vanpool Routes
    body: |
      | From | Serves | Meets at |
      |---|---|---|
      | Janesville | Stoughton, first shift | The park and ride by the interstate |
      | Sun Prairie | Madison, first shift | The library lot |
      | Monroe | Madison, first shift | The fairground gate |
      | South Madison | Stoughton, second shift | The transfer point |
  - path: Learning/Machining apprenticeship overview.pdf
    title: The Precision Machining Apprenticeship
    body: |
      Apprentices rotate through turning, milling, grinding and inspection, with paid classroom time one day a week.
      Each works beside a journey worker, who signs off competencies as they are shown.

      The closing project is a kinematic mirror mount, made from bar stock and tested in our own optics laboratory.
  - path: Learning/Notes for new guides.docx
    title: Being Someone's Guide
    body: |
      Eat lunch with your newcomer twice in the first week. Show them the door that saves a walk in the rain, and tell
      them what our abbreviations mean before they have to ask.

      You are not assessing them. If they tell you something worrying, offer to walk over to the People Desk together.
  - path: Team/Retreat notes.docx
    title: Notes from the People Team Retreat
    body: |
      We read ten of our own standard letters aloud, and agreed that four sounded as if they came from a parking authority.
      Those have since been rewritten.

      Everyone spent an hour trying to assemble a cuvette holder from the work instruction. Nobody finished, and our
      respect for Final Assembly is now unbounded.
  - path: Team/Survey themes.pdf
    title: Themes from the Colleague Survey
    body: |
      Pride in the products remains our highest score. People trust their own supervisor more than they did, and still
      feel that news reaches Stoughton late.

      Field colleagues asked for fewer systems to log in to. The most frequent single word in the comments was parking.
workbooks:
  - path: Team/Lending library.xlsx
    columns: [Item, Kind, Shelf, Copies]
    rows:
      - [Wisconsin employment law desk guide, Binder, A, 1]
      - [Plain language workbook, Book, A, 3]
      - [Ergonomics at the microscope, Booklet, B, 6]
      - [Conversational Hmong, Audio course, B, 1]
      - [Grief in the workplace, Book, C, 2]
  - path: Benefits/Vendor directory.xlsx
    columns: [Vendor, Service, Our contact]
    rows:
      - [Lakeshore Benefit Advisors, Broker, "{{ people.benefits_manager.name }}"]
      - [Harborlight Assistance Program, Counseling, "{{ people.benefits_manager.name }}"]
      - [Isthmus Interpreting, Interpreters, "{{ people.team_lead.name }}"]
      - [Prairie Staffing, Agency placements, "{{ people.partner.name }}"]
      - [Badger Document Destruction, Shredding, "{{ people.ops_director.name }}"]
  - path: Learning/Classrooms.xlsx
    columns: [Room, Site, Seats, Equipment]
    rows:
      - [Birch, Madison, 12, Screen and hearing loop]
      - [Tamarack, Madison, 40, Projector and two microphones]
      - [Solder school, Stoughton, 8, Benches with fume extraction]
      - [Mezzanine, Stoughton, 20, Whiteboards]
events:
  - {title: People team huddle, attendees: [ops_manager, team_lead, coordinator, leave_specialist]}
  - {title: Payroll and People catch-up, attendees: [payroll_manager, ops_manager], minutes: 45}
  - {title: Letter rewriting hour, attendees: [team_lead, coordinator], minutes: 60, description: Bring the one you like least.}
  - {title: Legal office hours, attendees: [counsel, leave_specialist]}
  - {title: Shared drive permissions walk-through, attendees: [it_manager, ops_director]}
  - {title: Headcount forecast, attendees: [controller, vp_manufacturing, vp_commercial], minutes: 60}
  - {title: Tour route check, attendees: [trade_officer, team_lead], description: Meet at reception.}
  - {title: Timekeeping vendor roadmap, attendees: [payroll_manager, it_manager, ops_director], minutes: 45}
  - {title: Coffee and questions, attendees: [ops_manager, coordinator]}
  - {title: Ergonomic bench trial, attendees: [leave_specialist, vp_manufacturing], description: At the wire bonding stations.}
issues:
  - {project: ITS, summary: Desk printer holds jobs until badge tap, description: Secure release is now on for the People office printer., reporter: ops_manager, assignee: it_manager}
  - {project: ITS, summary: Hearing loop hums in the Birch room, description: Traced to a lighting dimmer. A replacement is on order., reporter: learning_manager, assignee: it_manager, status: In Progress}
  - {project: IAM, summary: Quarterly review of People folder access, description: Membership of each restricted group was confirmed by its owner., reporter: ops_director, assignee: it_manager}
  - {project: IAM, summary: Display names drop accents in the directory, description: The nightly sync was stripping accented letters from names., reporter: partner, assignee: it_manager}
  - {project: PPL, summary: Translate the orientation safety talk, description: Spanish is recorded. The Hmong script is with the reviewer., reporter: team_lead, assignee: learning_manager, status: In Review}
  - {project: PPL, summary: Hot meals for second shift at Stoughton, description: The caterer has agreed to a trial of a staffed evening counter., reporter: partner, assignee: benefits_manager, status: In Progress}
  - {project: AUD, summary: Poster check at both sites, description: One outdated notice was found by the Stoughton time clock and replaced., reporter: counsel, assignee: team_lead}
  - {project: AUD, summary: Offsite box count, description: The storage vendor's inventory agrees with ours at 214 boxes., reporter: ops_director, assignee: ops_manager}
