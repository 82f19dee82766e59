format: 1
talk: [general, finance-team, ap-desk]
slack:
  - channel: general
    threaded: true
    messages:
      - office_manager: The freight elevator is out until the part comes from Ohio. Core boxes will have to use the stairs, and so will whoever is carrying them.
      - operations_partner: How long from Ohio?
      - office_manager: They said ten days, in the voice of someone who has said it before.
  - channel: general
    messages:
      - managing_partner: We have been shortlisted for the riverfront flood wall. Thank you to everyone who gave up a weekend to the proposal.
      - operations_partner: Interview team is four people. No, the model will not fit in the elevator.
  - channel: general
    threaded: true
    messages:
      - people_director: Three of our graduates have heard that they passed the PE exam. Cake on the fourth floor.
      - senior_accountant: Is it load rated?
      - people_director: It is lemon.
  - channel: general
    messages:
      - it_manager: The large plotter now has a new cutter blade. It will no longer produce the deckled edge some of you had come to like.
  - channel: general
    threaded: true
    messages:
      - general_counsel: A gray wool coat has been in the Legal meeting room since the last partners' meeting. There is a scale rule in the pocket.
      - procurement_manager: That narrows it to about ninety people.
      - office_manager: Moved it to the closet by reception.
  - channel: general
    messages:
      - office_manager: The skyway door on the second floor locks at six now. Building management regrets that it forgot to tell anybody.
      - treasury_analyst: Can confirm, from the other side of it.
  - channel: finance-team
    threaded: true
    messages:
      - assistant_controller: The state's overhead auditor has accepted our rate with one adjustment, a retirement lunch coded as training.
      - cfo: In fairness, it was instructive.
      - controller: Good result. I'll send the letter to the contracts group.
  - channel: finance-team
    messages:
      - finance_manager: First cut of the reforecast is with the partners. Water is ahead, transportation is flat, and planning says it is about to be ahead.
      - cfo: Planning has been about to be ahead since I joined.
  - channel: finance-team
    threaded: true
    messages:
      - senior_accountant: Does anyone still have the ten-key with the paper roll? Mine has lost its seven.
      - ap_supervisor: Bottom of the cabinet by the window, behind the old check stock box.
      - senior_accountant: Found it. Also found a desk calendar from before the merger.
  - channel: finance-team
    messages:
      - project_accounting_manager: Unbilled is down to nineteen days, the lowest since we began measuring. I intend to mention this often.
      - controller: Noted for the first time.
  - channel: finance-team
    threaded: true
    messages:
      - close_coordinator: Team lunch poll has closed. Pho four, tacos four, one vote for "anywhere quiet".
      - treasurer: That was me and I stand by it.
      - close_coordinator: The pho place has a back room. Settled.
  - channel: finance-team
    messages:
      - controller: The audit firm has a new senior on our job. She has done engineering firms before and already knows what a multiplier is.
      - assistant_controller: That saves us a Tuesday.
  - channel: approvals
    threaded: true
    messages:
      - it_manager: Asking to retire the old file server in the basement. Everything on it has been copied and nobody has opened a file there in a year.
      - cfo: Agreed. Get a destruction certificate for the drives.
  - channel: approvals
    threaded: true
    messages:
      - people_director: May we take five interns next intake instead of four? Structures has the desk and the work.
      - managing_partner: Yes, provided that one of them gets to go outside.
  - channel: approvals
    threaded: true
    messages:
      - office_manager: Proposing to sell pool truck 3 at auction. The mechanic has started sighing when he sees it.
      - operations_partner: Go ahead. Take the light bar off first.
      - office_manager: And the decals, yes.
  - channel: ap-desk
    threaded: true
    messages:
      - it_manager: Where does a vendor get our W-9? They seem to think we are selling them something.
      - ap_supervisor: We are, apparently. They bought our old monitors. I've sent it to them.
  - channel: ap-desk
    threaded: true
    messages:
      - people_director: A new starter asks whether reimbursements are taxed, since they come with pay.
      - senior_accountant: They show as a separate line after tax. Nothing is withheld on them.
      - people_director: Thanks, passed on.
  - channel: ap-desk
    messages:
      - ap_supervisor: The scanning service asks, again, that nobody staple a receipt through its total.
      - procurement_manager: They should see what the drillers do to theirs.
  - channel: ap-desk
    threaded: true
    messages:
      - office_manager: Someone phoned about toner we supposedly ordered. We lease the copiers with toner included.
      - procurement_manager: Old scam. They ask for the model number and then ship a box. Hang up.
      - office_manager: I did, though not before he called me dear.
  - channel: month-end
    messages:
      - close_coordinator: Last close locked on time. Timesheets were the long pole, as ever, with eleven missing on the first morning.
      - operations_partner: I have spoken to the eleven. One of them was me.
  - channel: month-end
    threaded: true
    messages:
      - project_accounting_manager: The county wants its progress reports bound in with the bill from now on, where before it wanted them separate.
      - close_coordinator: Does it move our dates?
      - project_accounting_manager: No. It moves my staples.
  - channel: month-end
    messages:
      - assistant_controller: Depreciation now runs from the asset system directly. The spreadsheet with the purple tabs is retired with honors.
      - senior_accountant: Eleven years and only one circular reference.
  - channel: ledger-updates
    messages:
      - senior_accountant: Prepaid insurance is reconciled. The small difference was the drone rider, which started mid-term.
  - channel: ledger-updates
    threaded: true
    messages:
      - treasury_analyst: The unidentified deposit was a client paying under its parent company's name. Applied to their account.
      - project_accounting_manager: That explains why they were so offended by my reminder.
  - channel: ledger-updates
    messages:
      - assistant_controller: Equipment count is finished. Every total station is accounted for, and we own one more canoe than the register says.
      - finance_manager: I would like to be there when you value it.
  - channel: ledger-updates
    messages:
      - controller: Labor for the two merged water groups now reports under one department. Prior periods are restated in the management pack only.
  - channel: payment-runs
    threaded: true
    messages:
      - treasury_analyst: Bank acknowledged the last file. Count and total agree, no returns.
      - treasurer: Thank you. Dull is how I like them.
  - channel: payment-runs
    messages:
      - treasurer: The bank has redesigned its portal. Everything is still there, one menu further down.
      - treasury_analyst: Positive pay is now under something called Insights.
  - channel: payment-runs
    threaded: true
    messages:
      - finance_manager: Did we end up drawing on the credit line for the insurance installment?
      - treasurer: No, the airport paid two bills at once and covered it.
      - finance_manager: I'll take it out of the forecast.
  - channel: fieldwork
    threaded: true
    messages:
      - operations_partner: Reminder to crews at the quarry site that the haul road has right of way, and so does anything on it.
      - people_director: The near-miss report was a model of its kind, by the way. Thank you to whoever drew the diagram.
  - channel: fieldwork
    messages:
      - it_manager: The GPS correction network is back. The outage was at the state's end, so please stop rebooting the rovers.
      - operations_partner: Too late for one of them, which was rebooted with a boot.
  - channel: fieldwork
    threaded: true
    messages:
      - office_manager: New waders are in the yard cage, sizes on the shelf edge. The old ones that leak are marked with an L.
      - procurement_manager: So are the large ones.
      - office_manager: I see the difficulty. Relabeling now.
  - channel: fieldwork
    messages:
      - general_counsel: The landowner north of the rail bridge has signed the access letter. He asks that gates be left as found and that nobody feed the donkey.
  - channel: fieldwork
    messages:
      - procurement_manager: Both nuclear density gauges are back from calibration and locked in the store. Sign-out sheet is on the door.
      - operations_partner: Good. The paving inspectors were about to fight over the loaner.

mail:
  - {from: managing_partner, subject: Notes from the partners' retreat, filed: Internal, body: "We agreed to open no new offices for two years and to fill the ones we have. Water resources will get the next two senior hires. The question of the logo was raised and, after an hour, lowered again."}
  - {from: people_director, subject: Dental plan cards, body: "The dental carrier has changed its name and is mailing new cards. Coverage and member numbers are the same, and the old card will work until yours comes."}
  - {from: it_manager, subject: Laptop replacements in Finance, body: "Finance is next in the replacement cycle. We will swap machines at your desk and it takes about twenty minutes. Yes, the new ones have a number pad."}
  - {from: office_manager, subject: Window cleaning, filed: Internal, body: "The building is washing the outside of the windows on our floors. If a person appears beside you at the ninth story, that is why."}
  - {from: cfo, subject: Thank you for the audit, body: "The financial statement audit closed with no adjustments. The audit partner remarked that every document she asked for existed, which I gather is not universal."}
  - {from: general_counsel, subject: Legal hold lifted on the parking ramp matter, filed: Internal, body: "The ramp claim has been dismissed and the time for appeal has passed. Records for that project return to the ordinary schedule. Nothing is needed from Finance."}
  - {from: treasurer, subject: New relationship manager at the bank, body: "Our banker of nine years has retired to a lake. Her successor will visit the office to be introduced. He has been told not to bring pens."}
  - {from: procurement_manager, subject: Survey stake prices, filed: Internal, body: "For interest, hardwood lath has fallen in price for the first time in four years. I have bought a pallet, and the yard would like it known that there is no room for a second."}
  - {from: project_accounting_manager, subject: The state billing portal, body: "The transportation department's portal now accepts attachments larger than a postage stamp. My group has stopped splitting backup into parts, so you will see fewer odd file names on the drive."}
  - {from: assistant_controller, subject: Auditors' room, filed: Internal, body: "The auditors will have the small conference room on their next visit. The thermostat in there is decorative, and I have warned them."}
  - {from: close_coordinator, subject: Close retrospective, body: "Short version of our discussion: the checklist is fine, the order of two steps was backward, and nobody reads the second page. I have made it one page."}
  - {from: ap_supervisor, subject: Kind words from a vendor, body: "The owner of the blueprint shop on Fourth called to say that we are the only customer whose remittance advice he can understand. I thought you should hear it."}
  - {from: senior_accountant, subject: Use tax return filed, filed: Internal, body: "Filed and paid. The largest item was a sonar head bought from a dealer in Oregon who had never heard of Minnesota's interest in the matter."}
  - {from: finance_manager, subject: Budget workbook is closed, body: "Department budgets are final and the workbook is now read-only. Finance kept its training line and lost its plant service, so the ficus is on its own."}
  - {from: operations_partner, subject: Two years without a lost-time injury, body: "Our field staff have now gone two years without a lost day. Office staff have not, owing to an incident with a filing cabinet. Open one drawer at a time."}
  - {from: treasury_analyst, subject: Deposit scanner moved, filed: Internal, body: "The check scanner now lives in the locked room beside the mail slots. It was too close to the radiator and had begun reading threes as eights."}
  - {from: controller, subject: Our new graduate accountant, body: "A graduate joins the general ledger group next month from Mankato. She worked two summers as a flagger, so she has already met most of our costs in person."}
  - {from: people_director, subject: Blood drive results, filed: Internal, body: "Thirty-one of us gave, which beat the architects upstairs by four. They are asking for a recount."}
  - {from: it_manager, subject: Results of the phishing exercise, body: "Last month's test message offered free parking. Nine percent of the firm clicked. Nobody in Finance did, though one of you wrote back to query the tax treatment."}
  - {from: office_manager, subject: The refrigerator, body: "The kitchen refrigerator is for food. The jars of pond water have been returned to the environmental group, who say they were labeled."}
  - {from: Northern Payables Roundtable, subject: This month's digest, filed: Newsletters, body: "In this issue: a hospital system describes its move away from checks, a reader defends the paper clip, and our salary survey finds that everybody else is paid slightly more."}
  - {from: Lakes Engineering Council, subject: Business practices bulletin, filed: Newsletters, body: "Member firms report backlogs averaging eleven months. Recruiting licensed surveyors remains the chief constraint. The committee on indemnity clauses continues to meet."}
  - {from: Marquette Row Management, subject: Fire alarm testing completed, body: "Annual testing is complete and all devices passed. We apologize to tenants on floors eight to ten, where the test was repeated three times."}
  - {from: Paperwhite Scanning, subject: Service summary, filed: Vendor mail, body: "Average turnaround for your account last month was five working hours. Two envelopes held soil samples and have been sent back to your front desk. This message is for information."}
  - {from: Headwaters Bank, subject: Planned portal maintenance, filed: Newsletters, body: "Online business banking will be unavailable for three hours early on Sunday. Files already accepted will be processed as usual. We will never ask for your token code."}
  - {from: Twin Cities Commuter Club, subject: Bus detour downtown, filed: Newsletters, body: "Routes on Marquette are moving one block east while a water main is replaced. Passes are unaffected. We understand that some of our members designed the detour."}
  - {from: Ledgerline Software, subject: Release notes, filed: Newsletters, body: "This release speeds up the aging report and corrects a fault that sorted project numbers as dates. The update was installed automatically."}
  - {from: Prairie Records Storage, subject: Our warehouse has a new sprinkler system, filed: Vendor mail, body: "We have finished fitting dry-pipe sprinklers throughout the building where your boxes are kept. Retrieval hours have returned to normal."}
  - {from: Bridges to School, subject: Thank you from the judges, body: "Your volunteers helped 140 eighth graders break their balsa bridges. The winner held 61 pounds. Several students now wish to be engineers and one wishes to operate the press."}
  - {from: North Star Accounting Society, subject: Seminar recording available, filed: Newsletters, body: "The recording of our lunchtime session on lease accounting is in the members' library. The sound improves after the first ten minutes."}
  - {from: general_counsel, subject: Certificate of authorization in Iowa, filed: Internal, body: "For your information, our paperwork to open a project office in Iowa is complete. It will be staffed from Rochester and will have no bank account of its own."}

documents:
  - path: Office/Visitor Guide.pdf
    title: Visiting the Minneapolis office
    body: |
      Reception is on the ninth floor. From the skyway, pass the shoe repair stand and take the second bank of elevators.

      ## Parking
      The ramp under the building has a clearance of six feet four inches. Survey trucks do not fit, as the scrape on the
      entrance beam records. Use the surface lot across the street.

      ## Meeting rooms
      The rooms are named for rivers and grow larger as you go downstream. Guests sign in and are collected by their host.
  - path: Office/Evacuation Plan.docx
    title: Evacuation and shelter
    body: |
      On a continuous alarm, leave by the nearest stair and gather at the plaza on the north side. Floor wardens wear their
      own field vests. Finance is counted by {{ people.office_manager.name }}.

      On a tornado siren, go to the inner stairwell and stay below the fourth floor. Engineers are reminded that watching
      from the window is not a site observation.
  - path: Office/Pool Trucks.docx
    title: Borrowing a pool truck
    body: |
      Keys are in the cabinet behind reception. Write the odometer reading in the book when you leave and when you return.

      - Bring it back with at least half a tank.
      - Each truck carries cones, a first aid kit and a tow strap. Say so if you used any of them.
      - Hose out the bed after carrying samples.
      - Report dents, including those that were there already. Someone has to be first.
  - path: Finance/Meetings/Team Meeting Notes.docx
    title: Finance team meeting
    body: |
      Chaired by {{ people.controller.name }}.

      ## Billing system
      Two suppliers have given demonstrations. One could not show a cost-plus bill and the other could not stop showing
      dashboards. A third will be invited.

      ## Collections
      The oldest receivable, from a township that had mislaid its clerk, has been paid in full.

      ## Other business
      The shredder may be used again.
  - path: Finance/Meetings/Billing System Wish List.docx
    title: What we want from a new billing system
    body: |
      Gathered by {{ people.project_accounting_manager.name }} and not yet ranked.

      1. Rate tables that change on a contract's anniversary without being told.
      2. A warning before a task reaches its ceiling.
      3. Backup attached in the order of the lines on the bill.
      4. One client with several billing addresses.
      5. An undo button.
  - path: Finance/Training/How the Firm Earns Money.pdf
    title: How the firm earns money
    body: |
      We sell hours. An engineer's hour is billed at roughly three times what the engineer is paid for it. The first third is
      salary, more than another third is overhead, and what remains is profit if the hour is collected.

      Utilization is the share of paid hours charged to engagements. A point of utilization across the firm is worth more than
      every economy Finance has ever proposed, which is why partners ask about timesheets and seldom about stationery.
  - path: Finance/Training/Stages of a Project.pdf
    title: The stages of a public works project
    body: |
      | Stage | What happens | What we tend to buy |
      |---|---|---|
      | Study | Options are compared and the public is consulted | Counts, rooms, displays |
      | Preliminary design | One option is drawn and surveyed | Mapping, borings |
      | Final design | Plans and specifications are sealed | Testing, printing |
      | Letting | Contractors bid | Very little |
      | Construction | We inspect what is built | Lodging, trailers, boots |

      A bridge can take eight years to pass through all five.
  - path: Firm/Short History.html
    title: A short history of the firm
    body: |
      The firm began above a hardware store, with one transit, one drafting table and a contract to lay out a creamery's
      drains. Halden did the fieldwork and Roe wrote the letters. Planning was added when a client asked where the sewer ought
      to go, and nobody could say.

      The original transit stands in reception. It is still in adjustment, and visitors are asked not to prove otherwise.
  - path: Firm/Volunteer Day.pdf
    title: Volunteer day report
    body: |
      Forty-four staff and relatives cleared a mile of creek bank. The haul included nineteen tires, a shopping cart and a
      survey monument that our own records had listed as destroyed.

      {{ people.people_director.name }} thanks the Finance table for weighing everything twice.
  - path: Office/Plotter Instructions.html
    title: Using the large plotter
    body: |
      Load the roll with the paper feeding over the top. Choose actual size, since a plan printed to fit is no longer to scale
      and someone will measure from it anyway. Mylar is kept in the locked drawer and needs ten minutes to dry.

workbooks:
  - path: Office/Meeting Rooms.xlsx
    columns: [Room, Floor, Seats, Screen, Remarks]
    rows:
      - [Rum, 9, 4, "No", Thermostat does nothing]
      - [Crow, 9, 6, "Yes", Nearest to Finance]
      - [Root, 8, 8, "Yes", Has the plan table]
      - [St. Croix, 8, 14, "Yes", Blinds stick]
      - [Mississippi, 10, 40, "Yes", Partition takes two people]
  - path: Office/Field Equipment.xlsx
    columns: [Tag, Item, Kept at, Condition]
    rows:
      - [FE-11, Robotic total station, Yard cage, Good]
      - [FE-14, Digital level, Rochester, Good]
      - [FE-22, Laser scanner, Ninth floor store, Case latch broken]
      - [FE-27, Flow meter, Yard cage, Needs a new cable]
      - [FE-31, Aluminum canoe, Yard rafters, Dented and sound]
      - [FE-35, Confined space tripod, Yard cage, Inspected]
  - path: Finance/Training/Course List.xlsx
    columns: [Course, Hours, Format, Suited to]
    rows:
      - [Reading a set of plans, 2, Classroom, New Finance staff]
      - [Federal cost principles, 6, Online, Accountants]
      - [Lookups and pivot tables, 3, Online, Anyone]
      - [Contract types, 2, Classroom, Billing staff]
      - [First aid, 4, Classroom, Floor wardens]
  - path: Firm/Offices.xlsx
    columns: [Office, Staff, Main practice]
    rows:
      - [Minneapolis, 148, All disciplines]
      - [St. Paul, 22, Planning]
      - [Rochester, 31, Municipal]
      - [Duluth, 17, Ports and bridges]

events:
  - {title: Finance team meeting, attendees: [controller, assistant_controller, senior_accountant, ap_supervisor, ap_specialist], minutes: 45, description: Round the table and then billing system news.}
  - {title: Cash forecast, attendees: [treasurer, treasury_analyst, finance_manager], description: Thirteen-week view.}
  - {title: Partners' meeting, attendees: [managing_partner, operations_partner, cfo, general_counsel], minutes: 90, description: Backlog and hiring.}
  - {title: Billing system demonstration, attendees: [project_accounting_manager, it_manager, controller], minutes: 60, description: They have been asked to bring a cost-plus example.}
  - {title: Payables catch-up, attendees: [ap_supervisor, ap_specialist], description: Standing one to one.}
  - {title: Insurance renewal planning, attendees: [general_counsel, cfo], minutes: 60, description: Fee declaration by discipline.}
  - {title: Floor warden refresher, attendees: [office_manager, people_director], description: Includes the stair chair.}
  - {title: Drilling rates review, attendees: [procurement_manager, operations_partner], minutes: 45, description: Preparing for next season's bids.}
  - {title: Close checklist walk-through, attendees: [close_coordinator, senior_accountant], description: The one-page version.}
  - {title: "Talk: why culverts fail", attendees: [ap_specialist, treasury_analyst, finance_manager], minutes: 45, description: Open to non-engineers. There are photographs.}
  - {title: Lease options for Duluth, attendees: [office_manager, cfo], description: Two buildings to compare.}

issues:
  - {project: FIN, summary: Add the Iowa project office to the department list, description: Needed for timesheets only. It has no ledger of its own., reporter: controller, assignee: senior_accountant}
  - {project: FIN, summary: Shortlist billing systems, description: Score the demonstrations against the wish list and take up references., reporter: cfo, assignee: project_accounting_manager, status: In Progress}
  - {project: FIN, summary: Replace the safe combination, description: Routine change following a retirement in the mail room., reporter: treasurer, assignee: office_manager}
  - {project: FIN, summary: Refresh equipment usage rates, description: The scanner and drone rates predate their new batteries and software., reporter: controller, assignee: assistant_controller, status: To Do}
  - {project: REC, summary: Payroll clearing out by one cent, description: Rounding in the provider's state tax file. The provider has corrected it., reporter: close_coordinator, assignee: senior_accountant}
  - {project: REC, summary: Agree lease liability to the landlord's schedule, description: The Rochester extension was entered with the wrong start month., reporter: assistant_controller, assignee: senior_accountant, status: In Review}
  - {project: REC, summary: Client retainers older than their projects, description: Three small balances remain from finished work. Find out who should get them back., reporter: controller, assignee: project_accounting_manager, status: In Progress}
  - {project: APX, summary: Remittance advices cut off long vendor names, description: The template allowed thirty characters. It has been widened., reporter: ap_supervisor, assignee: it_manager}
  - {project: APX, summary: Scans arriving upside down, description: One feeder at the scanning service was at fault. The affected pages were redone., reporter: ap_supervisor, assignee: office_manager}
