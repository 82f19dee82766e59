format: 1
talk: [all-staff, billing-floor]
slack:
  - channel: all-staff
    threaded: true
    messages:
      - workflow_coordinator: A gray Subaru by the dumpster has its dome light on and a very patient beagle in the picture on its bumper.
      - senior_coder: Mine. The beagle is Hollis. Going now.
      - workflow_coordinator: I have cables if it comes to that.
  - channel: all-staff
    messages:
      - president: The dentist downstairs is moving out, and we have taken the two rooms. Coding gets a door.
      - coding_manager: Eleven years I have waited for a door.
      - systems_lead: It will smell of cloves for a while. I've been in there pulling cable.
  - channel: all-staff
    threaded: true
    messages:
      - privacy_officer: Walked the floor after hours last night. No papers out, no screens awake. One half-eaten biscuit, not a reportable event.
      - reimbursement_analyst: I was coming back for that.
      - privacy_officer: It has been securely destroyed.
  - channel: all-staff
    messages:
      - finance_director: The postage meter lease ends soon. The replacement folds, stuffs and seals, and is said not to eat every fortieth page.
      - patient_manager: I will miss the sound it made just beforehand.
  - channel: all-staff
    threaded: true
    messages:
      - appeals_nurse: Apple stack cake in the break room, my mother's recipe. It has sat three days, which is on purpose.
      - counsel: Seven layers. I counted before tampering with the evidence.
      - trust_accountant: Plate is washed and on your chair.
  - channel: billing-floor
    threaded: true
    messages:
      - billing_supervisor: New headsets are here. The mute button is on the cord now, and red means they CAN hear you.
      - patient_manager: Who designs that?
      - billing_supervisor: Someone who has never been on hold for fifty minutes.
  - channel: billing-floor
    messages:
      - workflow_coordinator: Scanner two was putting a stripe down every page. It was a dot of correction fluid on the glass.
      - systems_lead: That's the cheapest repair we'll have all year.
      - workflow_coordinator: The striped pages have all been redone.
  - channel: billing-floor
    threaded: true
    messages:
      - revenue_director: First-pass acceptance was the best we've had since I started keeping the chart. Intake, that's your doing.
      - billing_supervisor: They started reading the member prefix aloud to each other. Low technology, but it works.
      - revenue_director: Lunch is on me, then. Pick somewhere with chairs.
  - channel: billing-floor
    messages:
      - patient_manager: A gentleman paid his copay in quarters, by mail, taped to a seed catalog.
      - trust_accountant: Banked. The tape took longer than the deposit.
  - channel: billing-floor
    threaded: true
    messages:
      - systems_lead: The billing system gets its patch Saturday night. The search box moves to the left and nothing else changes.
      - reimbursement_analyst: Do saved filters survive?
      - systems_lead: They did on the test copy, all thirty-one of yours.
  - channel: coding-corner
    threaded: true
    messages:
      - senior_coder: Study group question from the practice exam. Is the patella a sesamoid for coding purposes or only for anatomy purposes?
      - appeals_nurse: It's the biggest one you own, but it has its own fracture category.
      - senior_coder: Then the answer key is right and I owe it an apology.
  - channel: coding-corner
    messages:
      - coding_manager: The new code books came. Spiral bound this time, so they lie flat without a stapler on top.
      - senior_coder: Moving my tabs over is my whole weekend and I'm looking forward to it.
      - coding_manager: Old ones stay on the top shelf for audits of earlier years.
  - channel: coding-corner
    threaded: true
    messages:
      - appeals_nurse: Tellico's dictation software keeps turning "valgus" into "Vegas."
      - coding_manager: Their transcription lead has added it to the dictionary. Varus was coming out as "various."
      - appeals_nurse: That one nearly made sense, which is worse.
  - channel: coding-corner
    messages:
      - coding_manager: The chapter meeting had a hand surgeon with a pulley model made of fishing line. Best hour of continuing education I've sat through.
      - senior_coder: I finally understand what is being released.
  - channel: payer-watch
    threaded: true
    messages:
      - contracts_manager: Keelson has given us a new provider representative, our third this year.
      - reimbursement_analyst: Does this one have a direct line?
      - contracts_manager: She does, and she answered it. I didn't have anything prepared.
  - channel: payer-watch
    messages:
      - systems_lead: Brightwater's portal was timing out at login for about an hour. It's back, and their status page now admits it.
      - billing_supervisor: Eligibility batch went through on the second try.
  - channel: payer-watch
    threaded: true
    messages:
      - appeals_nurse: Ansford has changed its hold music from the pan flute to a sort of banjo.
      - patient_manager: Regional outreach.
      - appeals_nurse: It loops at forty seconds. I have had time to measure.
  - channel: payer-watch
    messages:
      - reimbursement_analyst: The redesigned Keelson card prints the group number in pale gray on white. Front desks are scanning it in color now.
      - client_director: Laurel Fork bought a magnifier on a chain.
  - channel: cash-desk
    threaded: true
    messages:
      - trust_accountant: All six bank reconciliations agreed on the first attempt. I've checked twice since and they still do.
      - finance_director: Signed. Enjoy it.
      - trust_accountant: I don't trust it, but I will.
  - channel: cash-desk
    messages:
      - finance_director: The bank's courier now comes to the side entrance. Same fellow, new van.
      - workflow_coordinator: He has a badge for that door as of this morning.
  - channel: cash-desk
    threaded: true
    messages:
      - trust_accountant: Check stock counted and locked up. The new box starts exactly where the old one stopped.
      - compliance_officer: I witnessed the count and initialed the sheet.
  - channel: client-news
    threaded: true
    messages:
      - client_director: Holston's senior physician has been in practice forty years. They're holding a fish fry at the fire hall.
      - president: I'll go. He was our second client and he still sends his questions by postcard.
      - client_director: Bring a lawn chair, I'm told.
  - channel: client-news
    messages:
      - client_director: Sequoyah's parking lot is being resurfaced, so they're seeing fewer people for a few days. Light charges from them are expected.
      - revenue_director: Good to know before I went looking for a broken interface.
  - channel: client-news
    threaded: true
    messages:
      - contracts_manager: Pellwood's newest nurse practitioner is loaded with every plan. Letters are in the enrollment binder.
      - client_director: That's the quickest yet.
      - contracts_manager: She returned every form the same day. I'd like to have her cloned.
  - channel: client-news
    messages:
      - client_director: Ridgeway sent a tin of popcorn the size of a water heater. It's by the copier for everybody.
      - compliance_officer: Logged. The caramel third is already gone.
  - channel: authorizations
    threaded: true
    messages:
      - coding_manager: Asking for two seats at the state orthopedic coding workshop, out of the training budget.
      - finance_director: Yes to both seats. Share a car if you can.
  - channel: authorizations
    threaded: true
    messages:
      - systems_lead: The battery in the server closet failed its self-test. May I order the replacement?
      - president: Order it. I remember the last thunderstorm.
      - systems_lead: Ordered, and the old one goes back for recycling.
  - channel: run-reports
    messages:
      - systems_lead: Archived this channel's older history to the records store. Nothing was lost.
      - compliance_officer: I opened the archive and can read it. Thank you.
  - channel: all-staff
    threaded: true
    messages:
      - billing_supervisor: Our trivia team placed second. We swept the round on bones and knew nothing about opera.
      - counsel: I knew about opera. I was outvoted.
      - appeals_nurse: You said it with no confidence.
mail:
  - {from: president, subject: Twenty years of Cobalt, body: "We began with one family doctor and a dot matrix printer in my sister's sunroom. The printer has been found and will be on display in the lobby. It still has a claim form in it, blank, I am assured."}
  - {from: president, subject: The rooms downstairs, filed: Internal, body: "The lease on the former dental suite is signed. Painters come first, then carpet. The plumbing that sticks up out of the floor will be capped before anyone is asked to sit there."}
  - {from: compliance_officer, subject: Annual training is complete, filed: Internal, body: "Every member of the workforce has finished this year's course. The question most often missed concerned voicemail, and the vendor agrees that it was badly worded."}
  - {from: compliance_officer, subject: Monthly screening result, body: "This month's comparison against the exclusion list produced one similar name, belonging to a chiropractor in Oregon who is no relation. There were no true matches."}
  - {from: privacy_officer, subject: The pretend parcel email, body: "The message about an undelivered parcel was our own exercise. Fourteen people reported it and one replied to ask what was in the parcel. That is an improvement on last time."}
  - {from: privacy_officer, subject: Shred bins have new locks, filed: Internal, body: "The slots are narrower than before. If something goes in by mistake I hold the only key, and I do not mind being asked."}
  - {from: counsel, subject: Services agreement template, filed: Internal, body: "I have shortened the form we offer to prospective clients from nineteen pages to twelve, chiefly by saying things once. Existing agreements are unaffected."}
  - {from: revenue_director, subject: Visitors from the community college, body: "Six students from the health information program toured the office with every screen showing the training database. Two have since asked about internships, so we cannot have looked too gloomy."}
  - {from: revenue_director, subject: Desk moves, filed: Internal, body: "Intake is shifting one row toward the windows once coding goes downstairs. Your desk stays where it is, and you inherit the good filing cabinet."}
  - {from: client_director, subject: What the practices told us, body: "Five of six answered the survey. They like that a person picks up the phone. They would like the monthly report to have fewer pie charts, and one would like it to have none."}
  - {from: client_director, subject: Podiatry prospect, filed: Internal, body: "The foot clinic in Maryville has decided to keep its billing in house for another year. They were gracious and kept the pens."}
  - {from: finance_director, subject: Retirement plan statements, body: "The plan's recordkeeper has moved statements online. Paper copies continue for anyone who already had them. The company match is unchanged."}
  - {from: finance_director, subject: Outside review finished, filed: Internal, body: "The accountants have completed their look at how we keep client funds apart. Their one suggestion was a second key to the check cabinet, kept somewhere other than on top of the cabinet."}
  - {from: trust_accountant, subject: Found reading glasses, body: "Tortoiseshell, fairly strong, left beside the deposit scanner. They are on my monitor stand. I confess to having borrowed them twice."}
  - {from: coding_manager, subject: A new credential on the team, body: "Our newest coder passed the orthopedic specialty examination at the first sitting. She says the spine questions were merciless. There is a card at my desk for whoever passes by."}
  - {from: senior_coder, subject: The skeleton, filed: Internal, body: "The teaching skeleton has been returned from the lobby to the coding area. His left hand was reattached as a right hand at some point, and has been corrected."}
  - {from: appeals_nurse, subject: Blood pressure cuff, body: "I have put a spare automatic cuff in the quiet room for anyone curious. Readings taken directly after calling an insurer are not representative."}
  - {from: contracts_manager, subject: Back from the managed care forum, filed: Internal, body: "Two days, nine panels, and the same slide of an iceberg in four of them. The useful part was meeting the people who load our rosters. Nothing was negotiated."}
  - {from: reimbursement_analyst, subject: Spreadsheet lunch hour, body: "Thanks to those who came. The example workbook uses made-up vegetables in place of patients, so it is safe to take home and break."}
  - {from: patient_manager, subject: A kind letter, body: "A retired schoolteacher has written to say that ours is the first medical bill she has understood. She also corrected a comma on the back of it, and she is right."}
  - {from: systems_lead, subject: Restore test went well, filed: Internal, body: "We rebuilt the billing database from backup on a spare machine in a little under three hours. Totals agreed to the cent. The spare has been wiped."}
  - {from: systems_lead, subject: Guest wireless, body: "The visitor network has a new name and its password is on the card at reception. Office computers do not use it and will notice nothing."}
  - {from: billing_supervisor, subject: Thanks for showing the trainee around, body: "She told me you were the first person to explain the difference between allowed and paid without drawing a pie. She starts on intake properly next week."}
  - {from: workflow_coordinator, subject: Supply closet rearranged, filed: Internal, body: "Window envelopes are now at eye level and the toner is at the bottom, where it cannot fall on anyone again. Nothing was thrown out except a box of fax cover sheets from our old address."}
  - {from: Smoky Ridge Shredding, subject: Certificate of destruction, filed: Vendors, body: "Four consoles were emptied and their contents destroyed on site at our last visit. This message is your certificate. No signature is needed."}
  - {from: Relaypoint Clearinghouse, subject: Our support hours are longer, filed: Vendors, body: "Telephone support now opens an hour earlier on weekdays. Submitter numbers, connection settings and report formats remain as they are."}
  - {from: Sutter Mill Properties, subject: Gutter work, body: "A crew will be clearing the gutters along the rear of the building. Three parking spaces will be coned off while the lift is there. Entrances stay open."}
  - {from: Valley Medical Billers Association, subject: This month's newsletter, filed: Vendors, body: "In this issue: a member recalls the last paper claim she ever typed, our treasurer reviews ergonomic keypads, and the scholarship fund reaches its goal."}
  - {from: Foothills Interpreting, subject: Two more languages, filed: Vendors, body: "Kirundi and Q'anjob'al interpreters are now available on demand through your usual number. Your access code and rates have not changed."}
  - {from: Second Table Food Pantry, subject: Thank you from the pantry, body: "Your office's barrel weighed in at 212 pounds, a good share of it peanut butter, which is just what we run out of. We are grateful to all of you."}
  - {from: Inkwell Statement Printing, subject: Paper stock, filed: Vendors, body: "Our mill has discontinued the pale blue sheet. The replacement is so nearly the same that our own press operator picked the wrong one. The perforation is in the same place."}
documents:
  - path: Office/First Week at Cobalt.docx
    title: Your first week
    body: |
      Come to the side door on Monday; the front one stays locked until the phones open. Someone from intake will meet you.

      ## What happens when
      The first two days are training, on a database of invented patients who are all named for rivers. On Wednesday you
      listen to calls. By Friday you will have a login of your own and an opinion about the coffee.

      ## What to bring
      Identification for the payroll forms, a sweater for the north side of the floor, and a mug you would recognize.
  - path: Office/Severe Weather.pdf
    title: Severe weather
    body: |
      In a tornado warning, go to the ground-floor corridor between the stairwell and the mail room. It has no glass.

      ## Ice
      Sutter Mill Road is salted late, and the hill is the last part to clear. The President decides on closing by half past six
      and leaves a message on the main line. Nobody is thought less of for turning back.
  - path: Office/Telephone Guide.pdf
    title: Using the desk telephones
    body: |
      To park a call, press Park and note the number on the display. A parked call rings back after two minutes.

      To bring in an interpreter, press Conference, dial the service, give the language, and press Conference again. Speak to
      the caller, in short sentences, and leave room for the interpreter to finish.
  - path: Training/Bones for Billers.pdf
    title: Bones for billers
    body: |
      Proximal means nearer the trunk and distal means farther from it. A distal radius fracture is therefore a broken wrist.

      ## Word endings
      An -ectomy removes, an -otomy cuts into, a -plasty reshapes or replaces, a -desis fuses and a -scopy looks inside.

      ## Often confused
      Ligaments join bone to bone and are sprained. Tendons join muscle to bone and are strained. The ilium is part of the
      pelvis; the ileum is part of the bowel and has no business on an orthopedic claim.
  - path: Training/Reading an Insurance Card.docx
    title: Reading an insurance card
    body: |
      The largest logo is often a rented network, and the company that pays may be named only on the back, in small type.

      Numbers labeled BIN and PCN belong to the pharmacy benefit. A two-digit suffix usually tells family members apart.
      The date printed on a card is the day it was made, and people keep old cards for years.
  - path: Training/Life of a Claim.pdf
    title: The life of a claim
    body: |
      A visit becomes a note, the note becomes codes, and the codes travel overnight in a file with thousands of others.
      Most are decided by a computer in under a second and then wait two weeks for the insurer's payment cycle.

      Trainees are usually surprised that the charge is seldom what anyone pays. It is a list price, and the contract does the rest.
  - path: Company/A Short History.pdf
    title: A short history of Cobalt
    body: |
      The company is named for a row of blue medicine bottles that stood in its first window. It billed only for family doctors
      until one of them broke an ankle and recommended us to his surgeon from the recovery room.

      We moved to Sutter Mill Road when the filing cabinets began to affect the floor of the previous building.
  - path: Company/Picnic Committee Minutes.docx
    title: Picnic committee minutes
    body: |
      The lakeside shelter was preferred to the hilltop one, on account of last year's runaway cooler.

      The committee heard arguments for barbecue and for fried chicken and resolved to have both. The cornhole trophy has been
      located in the server closet, where it was holding up a cable.
  - path: Office/Workstation Comfort.pdf
    title: Setting up your workstation
    body: |
      Put the top of the monitor level with your eyes and the keypad where your elbow can stay at your side.

      People who key figures all day may borrow a separate number pad and try it on the other hand. Footrests are in the supply
      closet. We see the bills for carpal tunnel surgery and would prefer not to add to them.
workbooks:
  - path: Office/Lending Shelf.xlsx
    columns: [Title, Kind, Copies, Condition]
    rows:
      - [Atlas of the limbs, Reference, 2, Spine cracked at the knee]
      - [Medical abbreviations, Reference, 3, Good]
      - [Specialty exam practice questions, Study, 2, Some answers penciled in]
      - [Plain letters, Writing, 1, Like new]
      - [Spanish for the front desk, Language, 2, Disc missing]
  - path: Office/Printers and Scanners.xlsx
    columns: [Device, Where, Supplies, Quirk]
    rows:
      - [Scanner one, Mail room, Roller kit, Dislikes staples more than most]
      - [Scanner two, Intake, Roller kit, Glass needs wiping weekly]
      - [Check printer, Finance, Magnetic toner, Locked tray]
      - [Floor copier, By the break room, Black toner, Releases jobs by badge]
  - path: Training/Lunch Hour Talks.xlsx
    columns: [Talk, Given by, Minutes, Attended]
    rows:
      - [What happens in a knee scope, "{{ people.appeals_nurse.name }}", 40, 17]
      - [Lookups without tears, "{{ people.reimbursement_analyst.name }}", 45, 11]
      - [How a phishing message is built, "{{ people.systems_lead.name }}", 30, 21]
      - [Calming a caller, "{{ people.patient_manager.name }}", 35, 14]
events:
  - {title: Compliance Committee, attendees: [compliance_officer, privacy_officer, counsel, revenue_director, finance_director, coding_manager], minutes: 90, description: Regular meeting. Papers are in the binder.}
  - {title: Billing floor huddle, attendees: [billing_supervisor, workflow_coordinator, account_specialist], minutes: 15, description: "Standing up, by the whiteboard."}
  - {title: Tellico partners' review, attendees: [client_director, revenue_director], minutes: 60, description: At their office between cases.}
  - {title: Coders' study group, attendees: [coding_manager, senior_coder], minutes: 45, description: Foot and ankle chapter.}
  - {title: Keelson joint operations call, attendees: [contracts_manager, reimbursement_analyst], description: Introductions and roster questions.}
  - {title: Carpet samples for downstairs, attendees: [president, workflow_coordinator], description: Three grays and a blue.}
  - {title: Access review, attendees: [systems_lead, privacy_officer], minutes: 60, description: Portal logins by team.}
  - {title: Call listening session, attendees: [patient_manager, compliance_officer], minutes: 45, description: Five calls chosen at random.}
  - {title: Bank relationship visit, attendees: [finance_director, trust_accountant], description: They want to show us a new deposit scanner.}
  - {title: Career conversation, attendees: [billing_supervisor, account_specialist], description: Courses and certification. Nothing to prepare.}
issues:
  - {project: SYS, summary: Run network cable to the downstairs rooms, description: Eight drops and one for the printer., reporter: coding_manager, assignee: systems_lead, status: In Progress}
  - {project: SYS, summary: Retire the last fax line, description: Inbound faxes have gone to the secure inbox for a year without complaint., reporter: finance_director, assignee: systems_lead}
  - {project: SYS, summary: Phone menu reads the Spanish option too late, description: Callers hang up before reaching it. Move it to the start., reporter: patient_manager, assignee: systems_lead}
  - {project: COD, summary: Refresh the hand clinic charge slip, description: The printed slip still lists two deleted codes and has no box for the finger., reporter: coding_manager, assignee: senior_coder}
  - {project: COD, summary: Teaching sheet on counting therapy minutes, description: One page with three examples for new therapists., reporter: compliance_officer, assignee: coding_manager, status: In Review}
  - {project: RCV, summary: Chart days to payment by insurer, description: For the owners' meeting. Twelve months of medians with no account detail., reporter: revenue_director, assignee: reimbursement_analyst}
  - {project: ACR, summary: Larger type on the statement stub, description: Callers cannot read the return address. Printer has sent a proof., reporter: client_director, assignee: patient_manager, status: In Progress}
  - {project: ACR, summary: Update signature cards at the bank, description: One practice has a new treasurer among its partners., reporter: finance_director, assignee: trust_accountant}
