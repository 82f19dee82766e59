format: 1
talk: [all-larkspur, revenue-cycle, billing]
slack:
  - channel: all-larkspur
    messages:
      - coo: The new recliners are in at Longmont. Heated seats. Two patients have asked if they can stay after their infusions.
      - nursing_director: Three nurses have asked the same thing.
      - cfo: I would like it noted that they came in under budget.
  - channel: all-larkspur
    threaded: true
    messages:
      - access_manager: Someone left a green casserole dish in the third floor kitchen. It has been there long enough to qualify for benefits.
      - contracts_manager: Mine. I was hoping it would come back full.
      - access_manager: Denied, not a covered service.
  - channel: all-larkspur
    messages:
      - compliance_officer: Last week's fake parcel email was ours. Nine people reported it and four clicked, which is our best score so far.
      - billing_manager: In my defense I really was expecting a parcel.
  - channel: all-larkspur
    messages:
      - nursing_director: Two more of our nurses passed the infusion certification exam, one at Pueblo and one at Arvada.
      - medical_director: That is a hard exam. Well done to both.
      - revenue_director: I failed it the first time, so I mean it when I say congratulations.
  - channel: all-larkspur
    messages:
      - coo: The Parker parking lot has been restriped and there are now four accessible spaces by the door instead of two.
      - review_nurse: Only took three years of asking. Thank you.
  - channel: revenue-cycle
    threaded: true
    messages:
      - appeals_coordinator: New personal record on hold with Bluestem, 1 hour 52. I can now hum the whole loop.
      - intake_supervisor: Is it still the pan flute?
      - appeals_coordinator: They've added a saxophone.
      - contracts_manager: I'll raise it at renegotiation.
  - channel: revenue-cycle
    messages:
      - revenue_director: Spent yesterday at Castle Rock. A patient told me ours is the only medical bill she can read. Passing that on to the people who earned it.
      - billing_manager: Printing this for the wall.
  - channel: revenue-cycle
    messages:
      - operations_lead: The big scanner was leaving a gray stripe down every page. It was correction fluid on the glass.
      - access_manager: Who still owns correction fluid?
      - operations_lead: The investigation continues.
  - channel: revenue-cycle
    threaded: true
    messages:
      - contracts_manager: Does anybody remember what we called the old Corbel product before they renamed it? I'm in a contract from before my time.
      - billing_manager: Corbel Advantage Plus, which was neither.
      - contracts_manager: That's the one, thanks.
  - channel: revenue-cycle
    messages:
      - intake_supervisor: Our new intake coordinator survived her two days at Arvada and only felt faint once.
      - review_nurse: That's once fewer than our CFO.
      - cfo: It was warm in there.
  - channel: auth-desk
    messages:
      - intake_supervisor: Tamarack's portal has a new look. Same buttons, all in different places.
      - appeals_coordinator: Status lookup is now under a picture of a leaf, for anyone else who lost ten minutes.
  - channel: auth-desk
    threaded: true
    messages:
      - access_manager: Red Mesa's faxes are arriving upside down again. Is that us or them?
      - intake_supervisor: Them. New machine. I spoke to their office manager and she's putting a sticker on it.
      - access_manager: This morning's were the right way up.
  - channel: auth-desk
    messages:
      - review_nurse: For the curious, CIDP is a nerve condition and CVID is an immune deficiency. Both get immune globulin, at very different doses.
      - intake_supervisor: And both look the same after two trips through a fax.
  - channel: auth-desk
    messages:
      - appeals_coordinator: One of the Sandhill review nurses is retiring. She has read our cases since we had two centers.
      - revenue_director: She once called me at home to say a page was missing rather than deny it. They won't make another like her.
  - channel: auth-desk
    threaded: true
    messages:
      - intake_supervisor: Referrals from neurology are up by about a third on last quarter. Any idea why?
      - coo: The hospital in Greeley cut its infusion hours.
      - intake_supervisor: That would do it.
  - channel: pharmacy
    messages:
      - pharmacist: The Pueblo refrigerator alarm overnight was the probe battery. Backup logger stayed in range throughout, stock is fine.
      - pharmacy_director: Thanks for driving down. Spare batteries are now taped inside each cabinet.
  - channel: pharmacy
    threaded: true
    messages:
      - nursing_director: The new filter sets have a stiffer clamp. Is that a bad lot or the design?
      - pharmacist: The design, sadly. Same filter, different factory.
      - nursing_director: I'll warn the ones with arthritic thumbs, starting with me.
  - channel: pharmacy
    messages:
      - pharmacy_director: Hood certification is finished at all six centers with no findings.
      - compliance_officer: Certificates received and filed.
  - channel: pharmacy
    messages:
      - pharmacist: Our wholesaler has a new driver on the north route. He tried to deliver to the dentist next door, who was very good about it.
      - operations_lead: How long was it there?
      - pharmacist: Four minutes, still sealed, still cold.
  - channel: pharmacy
    messages:
      - pharmacy_director: Small saline bags are off allocation. We can stop hoarding them like canned goods.
      - nursing_director: I'll believe it when I see the pallet.
  - channel: billing
    threaded: true
    messages:
      - billing_manager: Corbel sent a paper check for eleven cents.
      - cfo: What did it cost us to deposit?
      - billing_manager: I have chosen not to work that out.
  - channel: billing
    messages:
      - contracts_manager: Bluestem has finally loaded this quarter's drug prices and is reprocessing on its own. The odd little payments are from that.
      - billing_manager: That explains a forty-page remittance. All posted.
  - channel: billing
    messages:
      - appeals_coordinator: Won the outside review we filed ages ago. The reviewer quoted our page numbers back at the plan.
      - revenue_director: This is why we number the pages.
      - medical_director: Nicely done.
  - channel: billing
    threaded: true
    messages:
      - access_manager: The card reader at Arvada is asking patients if they want to leave a tip.
      - billing_manager: Oh no. Vendor pushed a restaurant update. They've rolled it back.
      - access_manager: Confirmed gone. Nobody tipped.
  - channel: billing
    messages:
      - billing_manager: Return envelopes now have our address printed on them instead of a window, so no more checks arriving backward.
  - channel: daily-huddle
    messages:
      - operations_lead: Phones were down for twenty minutes after lunch yesterday. Voicemails all came through and have been returned.
      - intake_supervisor: Quietest twenty minutes of my year.
  - channel: daily-huddle
    messages:
      - access_manager: Every front desk balanced to the penny last week, all five days.
      - cfo: I noticed, and I was moved.
  - channel: daily-huddle
    messages:
      - intake_supervisor: Fax inbox hit zero at 3:40 yesterday. It lasted six minutes. I have a screenshot.
      - appeals_coordinator: Frame it.
  - channel: daily-huddle
    threaded: true
    messages:
      - operations_lead: Trying the huddle standing up, to see if it's shorter.
      - billing_manager: Seven minutes, down from nineteen.
      - review_nurse: Nurses have known this for a century.
  - channel: sign-offs
    messages:
      - compliance_officer: Sampled last quarter's threads in here for the audit. All were readable and none named a patient. Thank you.
      - pharmacy_director: We can be taught.
  - channel: sign-offs
    messages:
      - medical_director: My phone had muted this channel after an update. Fixed now, and I've read back through.
mail:
  - {from: revenue_director, subject: A card from Greeley, body: "A patient's daughter sent a card thanking whoever it was that kept calling the insurance company. She didn't have a name, so it belongs to all of you. It's pinned up by the coffee maker."}
  - {from: coo, subject: Elevator work in our building, body: "The landlord is replacing the controls on the east elevator. The west one is running as usual, and the freight elevator is available to anyone who finds the wait hard.", filed: Office}
  - {from: compliance_officer, subject: Privacy training results, body: "Everyone in the business office has finished this year's module. The question most often missed was the one about voicemail, which I have decided was badly written."}
  - {from: cfo, subject: How the quarter went, body: "Visits were up and drug cost was up slightly more. Cash came in faster than a year ago, which the board noticed and which I told them was your doing.", filed: Office}
  - {from: pharmacy_director, subject: New cartons for tocilizumab, body: "The artwork on the cartons has changed and the colors for the three sizes are easier to tell apart. Product, strengths and codes are the same as before.", filed: Colleagues}
  - {from: nursing_director, subject: Shadow days, body: "The charge nurses tell me they enjoy having business office visitors and that you ask better questions than the students. Closed shoes are still the only dress code."}
  - {from: medical_director, subject: Slides from the lunch talk, body: "Several people asked about the diagram of how antibodies block inflammation. It's on the wall of the small conference room now, with the arrow I drew backward corrected.", filed: Colleagues}
  - {from: contracts_manager, subject: Sandhill agreement renewed, body: "Signed for two more years on the same terms, with a modest rise in the nursing rate. Nothing changes at your desks."}
  - {from: billing_manager, subject: Statement redesign is live, body: "The amount due is now the largest thing on the page and our phone number is the second largest. Calls asking what a statement means have already dropped."}
  - {from: access_manager, subject: Longmont front desk, body: "Our longtime receptionist at Longmont is back from leave and says she missed everyone except the label printer.", filed: Intake}
  - {from: operations_lead, subject: Headsets, body: "The replacement headsets have arrived and are in the supply closet. The mute light on these is red when you are muted, the opposite of the old ones, as I learned in front of Tamarack."}
  - {from: intake_supervisor, subject: Visit to Platte Bend, body: "I met their new medical assistant. She has come from a veterinary practice and says that human insurance is much worse. She is organized and I think we'll get on well.", filed: Intake}
  - {from: review_nurse, subject: Abbreviation list, body: "I've added a dozen neurology abbreviations to the list on my door. MS on an order from that practice means multiple sclerosis, and they have promised to start spelling it out."}
  - {from: appeals_coordinator, subject: Certified mail supplies, body: "The green cards have moved from my drawer to the mail room shelf, so nobody has to wait for me to come back from lunch.", filed: Office}
  - {from: pharmacist, subject: Why mixing takes so long, body: "Someone asked after their shadow day. The powder foams if it's shaken and the foam damages the protein, so we swirl each vial and let it stand. Six vials is a good twenty minutes."}
  - {from: Tamarack Health, subject: Provider portal maintenance completed, body: "Scheduled maintenance on the provider portal is complete. Saved searches were preserved. Email intake was not affected.", filed: Plans}
  - {from: Bluestem Mutual, subject: Provider newsletter, body: "In this issue: our new chief medical officer, a walking challenge for members, and a look inside our mail center. There are no drug policy changes in this issue.", filed: Plans}
  - {from: Corbel Benefit Group, subject: A new look for member cards, body: "Cards printed from now on carry our updated logo. Member numbers are unchanged and existing cards remain valid.", filed: Plans}
  - {from: Sandhill Care, subject: Thank you for attending, body: "Thank you to the providers who joined our rural access forum. We heard clearly that transportation is the leading cause of missed specialty visits."}
  - {from: Aspenglow Diagnostics, subject: New draw station in Castle Rock, body: "Our newest patient service center is open on weekdays and Saturday mornings. Walk-ins are welcome and parking is free.", filed: Labs}
  - {from: Prairie Reference Lab, subject: Courier route update, body: "An afternoon pickup has been added on the eastern route. Clients there should see results somewhat sooner. Report formats are unchanged.", filed: Labs}
  - {from: Juniper Specialty Pharmacy, subject: Recyclable cold packaging, body: "Our shipments now travel in paper-based insulation, tested to the same standard as the foam it replaces. The liners can go in ordinary recycling."}
  - {from: Switchback Clearinghouse, subject: Service restored, body: "Acknowledgment reports were delayed for about two hours overnight. All files were delivered to payers and none needs to be sent again."}
  - {from: High Plains Revenue Association, subject: Chapter meeting recap, body: "Sixty members heard a panel on site-of-care programs. The raffle for the standing desk was won by a biller from Sterling, who already has one."}
  - {from: Foothills Specialty Clinic, subject: We have moved upstairs, body: "Our office is now on the second floor of the same building. Telephone, fax and email are all as they were.", filed: Practices}
  - {from: Two Buttes Associates, subject: Compliments to your Pueblo nurses, body: "Several of our patients have mentioned how good your nurses are with difficult veins. We thought someone in your office should hear it too.", filed: Practices}
  - {from: Ironclad Shredding, subject: Certificate of destruction, body: "Four consoles were emptied at your central office on our last visit and the contents destroyed on site. This message is your certificate."}
  - {from: Many Voices Interpreting, subject: Languages added, body: "Our telephone service now has Karen and Kinyarwanda interpreters on call during business hours. Your access code has not changed."}
  - {from: coo, subject: Generator test at Parker, body: "The new generator carried the refrigerators and the pumps for a full hour on Sunday. The coffee machine is not on the protected circuit, and I have received your comments.", filed: Office}
  - {from: revenue_director, subject: Ten years, body: "It is ten years since we opened the second center with one biller and a borrowed fax machine. There was cake. If you were working from home, I am sorry to report that there is no longer cake."}
  - {from: compliance_officer, subject: Badge readers, body: "The records room now opens by badge instead of keypad. If your badge opened the main door yesterday, it opens this one too.", filed: Office}
documents:
  - {path: Office/Center directory.docx, title: Our centers, body: "| Center | Chairs | Finding it |\n|---|---|---|\n| Arvada | 12 | Behind the credit union, ground floor |\n| Castle Rock | 8 | Medical plaza, building two |\n| Greeley | 10 | Next to the dentist |\n| Longmont | 10 | North entrance, by the bus stop |\n| Parker | 9 | End unit with the purple awning |\n| Pueblo | 11 | Across from the library branch |"}
  - {path: Office/Kitchen notice.pdf, title: The third floor kitchen, body: "This refrigerator is for food. It has no alarm, no logger and no backup power, and it is cleared every other Friday.\n\nThe dishwasher is clean when the magnet shows a larkspur and dirty when it shows a thistle."}
  - {path: Office/Fire drill report.pdf, title: Fire drill report, body: "The suite was empty in three minutes and ten seconds. One person stayed behind because she had been on hold for an hour and was next in line. The fire marshal was sympathetic but firm.\n\nThe meeting point remains the flagpole."}
  - {path: Training/Saying the drug names.docx, title: Saying the drug names, body: "Patients relax when we can pronounce their medicine.\n\n- Infliximab: in-FLIX-ih-mab\n- Vedolizumab: veh-doh-LIZ-oo-mab\n- Tocilizumab: toh-sih-LIZ-oo-mab\n- Ocrelizumab: ok-reh-LIZ-oo-mab\n- Belimumab: beh-LIM-oo-mab\n\nThe ending stands for monoclonal antibody."}
  - {path: Training/Shadow day notes.docx, title: What I saw on my shadow day, body: "I had not realized how much of the visit is waiting. One man brings a jigsaw and leaves it for the next person in his chair.\n\nThe nurse checked the bag against the order three times and was interrupted during two of them. I understand the typos better now."}
  - {path: Training/Phone trees.docx, title: Getting to a person, body: "Tamarack answers fastest just after it opens. Bluestem's menu responds to the word representative on the third try. Corbel wants the group number before the member number. Sandhill has no menu, and someone simply picks up."}
  - {path: Patient materials/Your first visit.pdf, title: Your first visit to Larkspur, body: "Drink plenty of water the day before, since it makes your veins easier to find. Wear sleeves that roll up. Bring your insurance card, a list of your medicines and something to pass the time.\n\nWe have blankets, snacks and wireless internet. One guest is welcome."}
  - {path: Patient materials/Reading your plan's letter.pdf, title: Reading your explanation of benefits, body: "After each visit your plan sends a summary. It is not a bill. The first figure is our list price, which nobody pays. The second is the price your plan has agreed with us. The last is your share.\n\nIf our statement shows more than that share, please call us."}
  - {path: Meetings/Department meeting notes.docx, title: Department meeting notes, body: "{{ people.revenue_director.first }} reported that patients are reaching their first infusion sooner than a year ago. {{ people.billing_manager.first }} showed the new statement.\n\nThe thermostat was discussed at length and without result. There were no actions for the desks."}
  - {path: Meetings/Patient council summary.pdf, title: Patient advisory council, body: "Seven patients attended. They like seeing the same nurse each time and dislike the television. Two said that the call explaining their costs was the first time anyone had done so in years of treatment.\n\nThe council voted for better crackers."}
workbooks:
  - path: Office/Supplies.xlsx
    columns: [Item, Kept in, On hand, Reorder at]
    rows: [[Letterhead (reams), Mail room, 14, 4], [Window envelopes (boxes), Mail room, 9, 3], [Fax toner, Supply closet, 3, 1], [Headset cushions, Supply closet, 22, 6], [Privacy screens, Records room, 5, 2], [Certified mail cards, Mail room, 140, 50]]
  - path: Training/Lunch talks.xlsx
    columns: [Talk, Given by, Attended]
    rows: [[What a biologic is, "{{ people.medical_director.name }}", 19], [A vial's journey, "{{ people.pharmacist.name }}", 16], [How plans think, "{{ people.contracts_manager.name }}", 21], [Reading a remittance, "{{ people.billing_manager.name }}", 12], [Living with lupus, A member of the patient council, 27]]
  - path: Office/Call volumes.xlsx
    columns: [Center, Calls in a typical week, Answered live, Busiest day]
    rows: [[Arvada, 312, 288, Monday], [Castle Rock, 174, 166, Monday], [Greeley, 251, 219, Tuesday], [Longmont, 236, 224, Monday], [Parker, 198, 187, Thursday], [Pueblo, 283, 246, Monday]]
events:
  - {title: Cash forecast, attendees: [cfo, billing_manager], minutes: 45}
  - {title: Pharmacy and therapeutics committee, attendees: [medical_director, pharmacy_director, nursing_director], minutes: 60, description: Formulary review and shortage update.}
  - {title: Tamarack quarterly meeting, attendees: [contracts_manager, revenue_director], minutes: 60}
  - {title: Front desk leads, attendees: [access_manager, operations_lead], description: Scanning quality and the new card readers.}
  - {title: Denial causes by payer, attendees: [revenue_director, appeals_coordinator, billing_manager], minutes: 45}
  - {title: Intake coordinator interview, attendees: [intake_supervisor, operations_lead], minutes: 45}
  - {title: Board compliance report, attendees: [compliance_officer], minutes: 90}
  - {title: Pueblo lease discussion, attendees: [coo, cfo], minutes: 60}
  - {title: Charge nurses' call, attendees: [nursing_director], description: Staffing and the new filter sets.}
  - {title: Wholesaler business review, attendees: [pharmacy_director, cfo], minutes: 60}
issues:
  - {project: RCM, summary: Replace the records room keypad, description: The code had become common knowledge. A badge reader is fitted and tested., reporter: compliance_officer, assignee: operations_lead}
  - {project: RCM, summary: Translate the first visit leaflet, description: Spanish and Vietnamese versions are with the reviewer., reporter: access_manager, assignee: access_manager, status: In Review}
  - {project: BILL, summary: Corbel remittances arriving on paper, description: Electronic enrollment lapsed when they changed banks. Forms have been resent., reporter: billing_manager, assignee: contracts_manager, status: In Progress}
  - {project: BILL, summary: Parker suite number missing on claims, description: The address record was cut off at thirty characters. Shortened and confirmed with the clearinghouse., reporter: billing_manager, assignee: billing_manager}
  - {project: AUTH, summary: Remove departed staff from plan portals, description: Two old logins were found at Bluestem and have been closed., reporter: compliance_officer, assignee: intake_supervisor}
  - {project: AUTH, summary: Second fax line for intake, description: Practices get a busy signal on Monday mornings. Waiting on the telephone company., reporter: intake_supervisor, assignee: operations_lead, status: In Progress}
  - {project: CLIN, summary: Yearly calibration of the scales, description: All six were within tolerance. Stickers updated., reporter: nursing_director, assignee: nursing_director}
  - {project: CLIN, summary: Larger type on discharge sheets, description: Asked for by the patient council. A draft layout is being tried at Longmont., reporter: medical_director, assignee: review_nurse, status: In Progress}
