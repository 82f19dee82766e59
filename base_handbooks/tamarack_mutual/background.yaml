format: 1
talk: [claims-general, desk-services]
slack:
  - channel: claims-general
    threaded: true
    messages:
      - claims_director: The carpet on the second floor is being replaced over the next two weekends. Anything left under a desk will be treated as salvage.
      - examiner: What age are we putting on the old carpet?
      - claims_director: It was here when I interviewed.
  - channel: claims-general
    messages:
      - vp_claims: The Claims Committee met yesterday and had no questions about the audit, which I am told has not happened since 1994. My thanks to all of you.
  - channel: claims-general
    threaded: true
    messages:
      - compliance: Continuing education certificates are now uploaded through the licensing portal. The tray outside my door has been retired.
      - general_adjuster: Does the portal take a photograph of a certificate with coffee on it?
      - compliance: It has already taken two.
  - channel: claims-general
    messages:
      - team_lead: A member in Tolliver has sent the department a five-pound wheel of brick cheese. It is in the break room with a knife.
      - recovery_manager: It was.
  - channel: claims-general
    threaded: true
    messages:
      - examiner: Found the 1931 loss register while clearing the vault. One entry reads, in full, "Cow, lightning, $35, seen by me."
      - counsel: Cause, amount and a witness. I have had worse files this year.
      - vp_claims: Let us put it in the lobby case.
  - channel: claims-general
    messages:
      - supervisor: The blood drive van filled all of its slots, and nobody from Claims fainted. Underwriting cannot say the same.
  - channel: property-claims
    threaded: true
    messages:
      - property_manager: The siding lab has moved to a new building and is running about a week behind on samples.
      - general_adjuster: They identified one for me from a piece the size of a playing card, so I forgive them.
  - channel: property-claims
    threaded: true
    messages:
      - farm_specialist: The last man in three counties who could splice a barn beam with a scarf joint has retired.
      - property_manager: Did he train anyone?
      - farm_specialist: His granddaughter. She is booked solid and charges properly.
  - channel: property-claims
    messages:
      - examiner: Best photograph in last quarter's audit was a ruler held against a hailstone, next to the member's thumb, next to a hen's egg. No doubt was left.
  - channel: property-claims
    threaded: true
    messages:
      - general_adjuster: Third cracked plastic toilet connector I have seen this year, all with the same ribbed nut.
      - recovery_manager: I have a shoebox of them. One more and our engineer will write it up.
  - channel: auto-claims
    threaded: true
    messages:
      - auto_manager: Hillside Collision now has its own calibration bay, so cars no longer have to be trucked to the dealer afterward.
      - casualty_adjuster: That should take a couple of days off every front-end job up there.
  - channel: auto-claims
    messages:
      - casualty_adjuster: The county has finally put a flashing beacon at the Highway 64 crossing. I have drawn that intersection so often I could do it asleep.
      - auto_manager: Keep the template. People will now run the beacon.
  - channel: auto-claims
    threaded: true
    messages:
      - auto_manager: For the record book, we have closed our first claim for collision with an emu.
      - farm_specialist: How is the emu?
      - auto_manager: Left the scene on foot.
  - channel: auto-claims
    messages:
      - counsel: Defense verdict in the snowplow case, after fifty minutes. The jurors said afterward that it was the adjuster's scene measurements that did it.
  - channel: desk-services
    threaded: true
    messages:
      - team_lead: The big scanner has been serviced and no longer puts a gray stripe down every page.
      - supervisor: I had come to think of it as our letterhead.
  - channel: desk-services
    messages:
      - supervisor: Second monitors have come for those who asked. Facilities will fit them early in the morning so nobody loses working time.
  - channel: desk-services
    threaded: true
    messages:
      - supervisor: A member rang just to say that our letter was the first thing from an insurance company she had ever understood.
      - team_lead: Pinned to the corkboard.
      - claims_director: I have passed that upstairs.
  - channel: desk-services
    messages:
      - team_lead: The radiator by the east window has two settings, off and foundry. A plumber has been promised.
  - channel: claims-accounting
    threaded: true
    messages:
      - claims_director: The new check stock is pale green. The bank has tested it and is content.
      - recovery_manager: Is the tamarack still on it?
      - claims_director: Yes, and this time the printer has not made it an evergreen.
  - channel: claims-accounting
    messages:
      - compliance: The annual unclaimed property filing has gone in. The smallest item was eleven cents and took longest.
  - channel: claims-accounting
    messages:
      - examiner: Last month's reconciliation agreed on the first pass. Accounting ran it again out of suspicion.
  - channel: payment-authority
    threaded: true
    messages:
      - examiner: A general observation from the officers' lunch. Requests have been much easier to follow since adjusters began captioning their photographs.
      - property_manager: Agreed. I have not had to guess at a ceiling in weeks.
  - channel: special-investigations
    threaded: true
    messages:
      - siu_manager: Back from the state arson seminar. They burned two furnished rooms and had us work out the origin. I got one of the two.
      - counsel: I would rather you did not say that under oath.
  - channel: special-investigations
    messages:
      - siu_manager: Our yearly anti-fraud plan has been accepted by the department without comment.
      - compliance: I have the stamped copy.
  - channel: large-losses
    threaded: true
    messages:
      - general_adjuster: The creamery road family moved back into their rebuilt house on Saturday, fourteen months to the day. They asked me to thank everyone.
      - vp_claims: That is good to hear. I remember the morning.
  - channel: reinsurance-watch
    messages:
      - examiner: The reinsurers' visiting auditor read twenty files and left a day early. His only note was that we write longer sentences than most.
      - vp_claims: He is not wrong.
  - channel: recovery-desk
    threaded: true
    messages:
      - recovery_manager: Received the final $25 installment on a restitution order from nine years ago. He enclosed a card.
      - counsel: What did it say?
      - recovery_manager: '"Done."'
  - channel: recovery-desk
    messages:
      - recovery_manager: The evidence room has new shelving. Dehumidifiers on the left, everything that is not a dehumidifier on the right.
  - channel: field-staff
    threaded: true
    messages:
      - general_adjuster: The new ladder stabilizers are a great improvement, and they keep the rails off the member's gutters.
      - farm_specialist: They also do not fit under my topper.
      - general_adjuster: Diagonally, with the passenger seat forward.
  - channel: field-staff
    messages:
      - farm_specialist: The navigation app still believes there is a bridge on Old Ferry Road. There has not been one since before I was born.
  - channel: field-staff
    threaded: true
    messages:
      - property_manager: The moisture meters are back from calibration. One had been reading the inspector's thumb.
      - general_adjuster: That explains a very damp year in Marl Lake.
  - channel: storm-room
    threaded: true
    messages:
      - claims_director: The storm trailer has had its generator serviced and its mice evicted.
      - general_adjuster: Did the folding tables survive?
      - claims_director: The tables did. The tarpaulins were less fortunate.
  - channel: storm-room
    messages:
      - vp_claims: Nothing on the radar and nothing in the outlook. I mention it only because this channel is usually bad news.
  - channel: claims-general
    threaded: true
    messages:
      - auto_manager: A green sedan in the north lot has its lights on.
      - counsel: Mine. Thank you. I deny negligence.
  - channel: claims-general
    threaded: true
    messages:
      - claims_director: The Company's team finished ninth of ten in the trivia night for the library.
      - examiner: We swept the round on barn roofs and knew no song recorded after 1985.
      - compliance: I maintain that the question about Lake Superior was ambiguous and should have been read in our favor.
  - channel: property-claims
    threaded: true
    messages:
      - property_manager: A member has sent before and after pictures of her kitchen, with the cat sitting in the same spot in both.
      - examiner: For scale, I assume. It is better practice than some of ours.
  - channel: auto-claims
    threaded: true
    messages:
      - auto_manager: The recycler at Tolliver has put its whole yard online, with photographs of each part.
      - casualty_adjuster: I shall miss being told that he thinks there might be one behind the school bus.
  - channel: field-staff
    threaded: true
    messages:
      - general_adjuster: The diner at the Corliss crossroads has reopened under the cook's ownership.
      - farm_specialist: Same pie?
      - general_adjuster: Same pie, and the roof we paid for looks very well.
  - channel: recovery-desk
    messages:
      - recovery_manager: I sat as an arbitrator for the forum this week. After reading twelve of other people's contentions I feel much better about ours.
      - counsel: That feeling wears off.
mail:
  - {from: vp_claims, subject: Results for the quarter, body: "Colleagues,\n\nThe quarter closed with fewer open claims than it began with and the lowest count of complaints in six years. The Board has asked me to convey its appreciation, which I do gladly and add my own."}
  - {from: claims_director, subject: Telephone system, body: "The telephone supplier completed its upgrade on Sunday. Extensions and greetings were carried over. The hold music was not, and several members have already said that they prefer the silence."}
  - {from: compliance, subject: Privacy course completed, filed: Training, body: "{{ me.first }},\n\nOur records show that you have finished this year's privacy course. The certificate has been placed in your personnel file, and nothing further is needed until next year."}
  - {from: examiner, subject: A little history, body: "Several people have asked why the Company is named for a tree that loses its needles. The founders' first meeting was held in a schoolhouse built on tamarack sills, which do not rot in wet ground. The schoolhouse is gone. The sills are reported to be fine."}
  - {from: counsel, subject: Decision in the matching appeal, filed: Reference, body: "The court of appeals has decided the siding case that some of you were following, in which another insurer was the defendant. It turned on wording that our forms do not contain. I have read it twice and it has no consequence for us."}
  - {from: supervisor, subject: Your review meeting, body: "{{ me.first }},\n\nThank you for the conversation last week. I have signed the form and sent it to Personnel. I meant what I said about your accuracy, and I have put in for the better chair."}
  - {from: team_lead, subject: Potluck accounts, body: "The potluck raised $312 for the food pantry, and there were four kinds of bars. An oval dish with a blue rim remains unclaimed and is on top of the refrigerator."}
  - {from: property_manager, subject: Roofing demonstration, body: "Those who came to the loading dock to watch ice balls being fired at shingles will be glad to know that the dent in the door has been repaired. The sample panels are on display outside my office."}
  - {from: auto_manager, subject: New appraiser, body: "We have filled the vacancy in the northern territory. Our new colleague spent eleven years as a body technician and then taught at the technical college. She starts next month and will be brought round to meet everyone."}
  - {from: farm_specialist, subject: Photographs from the parlor tour, body: "The pictures from our visit to the robotic dairy are on the notice board. The cows choose their own milking times, which several of the party thought an arrangement worth studying."}
  - {from: recovery_manager, subject: Arbitration record, filed: Reference, body: "For those who keep score, we prevailed in nineteen of twenty-six arbitrations last year. In five of the seven losses the arbitrator remarked on the want of a scene diagram."}
  - {from: siu_manager, subject: Calls pretending to be from the help desk, body: "Two employees have had calls from a man who says that he is from our help desk and would like their passwords. Both hung up. The real help desk wishes it known that it is never that cheerful."}
  - {from: general_adjuster, subject: Four hundred days, body: "The field staff have now gone four hundred days without an injury that cost working time. I attribute it to good ladders and a growing willingness to stay off them."}
  - {from: casualty_adjuster, subject: Thank you for the card, body: "I was touched by the card and the plant. My father was a member for fifty-one years and would have wanted to know what the plant cost. It is good to be back among you."}
  - {from: claims_director, subject: Parking lot resurfacing finished, filed: Building, body: "The north lot is open again. The spaces have been painted four inches wider, in recognition of what people now drive."}
  - {from: vp_claims, subject: Scholarship winners, body: "The Company's scholarships have gone this year to a future large-animal veterinarian from Corliss and a future lineworker from Marl Lake. We expect to have professional dealings with both."}
  - {from: compliance, subject: Examination report published, body: "The insurance department has published its report on last year's examination. It runs to nine pages, of which six describe the Company's history. There is no fine and no order."}
  - {from: examiner, subject: Library shelf, filed: Reference, body: "The shelf outside the small conference room now holds the current residential code and a good illustrated book on barn framing. The dictionary has come back from wherever it was."}
  - {from: team_lead, subject: Window washing, filed: Building, body: "The man outside the second-floor windows this week was meant to be there. Thanks to the three people who checked, and to the one who assessed his ladder."}
  - {from: supervisor, subject: Desk figures, body: "The four desks together handled a little over two thousand items last quarter. The audit sample turned up two service errors and no money errors. I thought you would like to see it before it goes in the newsletter."}
  - {from: Northern Claims Association, subject: Proceedings of the annual conference, filed: Newsletters, body: "Slides from this year's sessions are now available to member companies. The best attended were those on lithium battery fires and on writing shorter letters. Next year's meeting will be in Duluth."}
  - {from: Lakes Weather Bureau, subject: Your subscription has renewed, filed: Newsletters, body: "The Company's subscription to address-level hail and lightning reports has been renewed for twelve months. The archive now reaches back fifteen years. This message is for your information only."}
  - {from: Plumbline Cost Data, subject: This month's price list, filed: Newsletters, body: "The regional list has been published and loads automatically. Lumber eased slightly, wallboard was unchanged, and electricians' rates rose in all but two of the markets surveyed."}
  - {from: Alder Falls Food Pantry, subject: With our gratitude, body: "Your department's collection filled eleven crates and fed forty households. We were particularly pleased with the can openers, which nobody ever thinks of."}
  - {from: Meridian Benefit Services, subject: Your statement is ready, filed: Personal, body: "Your quarterly retirement plan statement can now be viewed in the participant portal. Your contribution rate and investment choices are unchanged."}
  - {from: Corliss Technical College, subject: Evening courses next term, body: "The new catalog includes Reading Blueprints, Spreadsheets Beyond the Basics and Conversational Spanish for the Workplace. Employees of partner firms attend at the reduced rate."}
  - {from: Hovland Agency, subject: We have moved across the street, body: "After thirty-eight years over the hardware store we are now on the ground floor opposite, in the old bank. Our telephone numbers and email addresses are the same. We are using the vault for the coffee maker."}
  - {from: Ironclad Shredding, subject: Certificate of destruction, filed: Building, body: "This confirms that the contents of nine locked consoles were collected from 410 Millrace Street and destroyed on site. The paper has gone for recycling."}
  - {from: Mutual Insurers Review, subject: In this issue, filed: Newsletters, body: "Why small mutuals are merging, and why some are not. Also: what a century of barn fires teaches about wiring, and an interview with an adjuster who has worked the same county for forty years."}
  - {from: Alder Falls Fire Department, subject: Thermal camera in service, body: "The thermal imaging camera bought with the Company's grant is now on Engine 2. In its first month it found a hot spot in a wall that we would otherwise have come back for."}
  - {from: Tri-County Fleet Service, subject: Pool car serviced, body: "The Claims Department's pool car has had its oil changed and its tires rotated and is back in its space. A hard hat found under the seat was left at your reception desk."}
  - {from: property_manager, subject: Retirement tea, body: "About sixty people came to see off our longest-serving estimator, including a roofer with whom he had disagreed since 1989. They were seen measuring the cake."}
documents:
  - path: Department/Minutes of the Managers Meeting.docx
    title: Minutes of the Claims Managers' Meeting
    body: |
      Present: {{ people.vp_claims.name }} in the chair, {{ people.claims_director.name }}, {{ people.property_manager.name }}, {{ people.auto_manager.name }} and {{ people.examiner.name }}.

      ## Staffing

      Two trainees have finished their first month. The vacancy for an appraiser drew fourteen applications, three of them from people who have repaired a car.

      ## Vehicles

      Four trucks will pass 180,000 miles this year. It was agreed to replace two and to hope for the best with the others.

      ## Members' survey

      Nine in ten respondents said that they understood how their payment was calculated. The commonest written comment concerned the lender's delay in returning the check.
  - path: Department/Short History of the Company.pdf
    title: A Short History of the Company
    body: |
      The first policy was written on a log granary, for $150. The first loss, in the following August, was the same granary.

      Windstorm was added in 1912, after a cyclone had shown the members what a fire policy did not cover. Automobiles followed in 1938 over the objection of a director who considered them a passing amusement. The Company gave up assessments in 1956 and has charged its premium in advance ever since.

      The office on Millrace Street was built as a woolen mill. The iron ring in the floor of the mail room has no known purpose.
  - path: Department/Visitors and Parking.pdf
    title: Visitors and Parking
    body: |
      Visitors use the four spaces nearest the flagpole and sign in at reception. Members who come without an appointment are seen in the front parlor, where there is coffee and a box of toys.

      Field trucks park along the river wall, since ladders overhang the ordinary spaces. The lower lot is closed whenever the river gauge reaches the red mark.
  - path: Training/Parts of a Roof.pdf
    title: The Parts of a Roof, for Office Staff
    body: |
      | Word | What it is |
      |---|---|
      | Eave | The low edge, where the gutter hangs |
      | Rake | The sloping edge at a gable |
      | Valley | The trough where two slopes meet |
      | Cricket | A small ridge that parts the water behind a chimney |
      | Boot | The collar around a plumbing vent |
      | Soffit | The underside of the overhang |

      A member who says that the roof is gone may mean anything from three shingles upward.
  - path: Training/Farm Machinery at a Glance.docx
    title: Farm Machinery at a Glance
    body: |
      A **combine** cuts and threshes grain, and its removable front is the head. A **chopper** cuts green corn or hay for silage. A **haybine** mows and crimps. A **mixer wagon** blends the cows' ration and weighs it.

      A **gravity box** is a wagon with a sloping floor. A **leg** is an upright conveyor at a grain bin, and a report that the wind has taken the leg off is not an injury claim.
  - path: Training/Reading List for New Staff.docx
    title: What New Staff Have Found Useful
    body: |
      Last year's trainees were asked what had helped them most. In order, they named reading their own homeowners policy from cover to cover, spending a morning with the drying contractor, listening to a recording of themselves on the telephone, and having lunch with someone from Accounting.

      Nobody named the video.
  - path: Building/Severe Weather Shelter.pdf
    title: Severe Weather Shelter
    body: |
      The shelter is the old dye cellar, reached by the stairs beside the mail room. It holds ninety people and has a weather radio, lamps and water.

      In the last drill the building was cleared in four minutes. It would have been three had the Property unit not stopped at the window to look at the clouds.
  - path: Department/Member Newsletter Column.html
    title: From the Claims Desk
    body: |
      The cheapest insurance we know of is a pair of braided hoses for the washing machine, changed every five years. The next cheapest is a metal pail with a lid, kept well away from the house, for stove ashes. Ashes can stay alive for four days.

      Once a year, walk through the house with a camera and open every closet. We hope that you will never need the pictures.
  - path: Building/Conference Rooms.docx
    title: Conference Rooms
    body: |
      The Carding Room seats twenty and has the good projector. The Loom Room seats eight and is cold. The Counting House seats four and has a door that closes properly, for which reason it is preferred for recorded statements.

      The Board Room may be used by staff when the Board is not sitting, provided that the portraits are left as they hang.
  - path: Department/Report on the August Storm.pdf
    title: Looking Back on the August Storm
    body: |
      The storm produced 1,140 claims against a forecast of 1,000. Half were closed within six weeks. The temporary office at the fairground saw three hundred members in its first four days.

      We ran short of printer toner, chalk and motel rooms, in that order. The tarpaulins bought in advance were all used. Members spoke most warmly of the adjusters who telephoned to say that they would be late.
workbooks:
  - path: Department/Equipment on Loan.xlsx
    columns: [Tag, Article, Kept at, Condition]
    rows:
      - [EQ-104, Pole camera, Alder Falls, Good]
      - [EQ-117, Thermal camera, Corliss branch, Good]
      - [EQ-121, Pin moisture meter, Alder Falls, New pins fitted]
      - [EQ-130, Laser measure, Corliss branch, Cracked lens cover]
      - [EQ-142, Paint thickness gauge, Alder Falls, Good]
      - [EQ-155, Snow core tube and scale, Storm trailer, Good]
      - [EQ-163, Portable generator, Storm trailer, Serviced]
  - path: Department/Claims by Cause Last Year.xlsx
    columns: [Cause, Claims, Median days open, Reopened]
    rows:
      - [Animal collision, 2210, 12, 31]
      - [Glass, 1875, 3, 4]
      - [Hail, 1494, 41, 188]
      - [Collision, 1322, 24, 67]
      - [Water, 906, 33, 92]
      - [Wind, 871, 27, 54]
      - [Theft, 163, 29, 11]
      - [Fire, 148, 126, 23]
  - path: Training/Courses Held.xlsx
    columns: [Course, Led by, Hours, Attended]
    rows:
      - [Reading a drying log, "{{ people.property_manager.name }}", 2, 26]
      - [Scene diagrams, "{{ people.casualty_adjuster.name }}", 3, 14]
      - [Grain bins and dryers, "{{ people.farm_specialist.name }}", 4, 19]
      - [Plain letters, "{{ people.examiner.name }}", 2, 47]
      - [Giving a deposition, "{{ people.counsel.name }}", 2, 22]
      - [Ladder practice, "{{ people.general_adjuster.name }}", 5, 31]
events:
  - {title: Managers' weekly meeting, attendees: [vp_claims, claims_director, property_manager, auto_manager], minutes: 60}
  - {title: Claims Committee papers, attendees: [vp_claims, examiner], description: Reading through the draft before it goes to the Board.}
  - {title: Actuary's visit, attendees: [examiner, claims_director], minutes: 90}
  - {title: Panel lawyers' lunch, attendees: [counsel, casualty_adjuster], minutes: 90, description: At the Millrace Inn.}
  - {title: Desk Services planning, attendees: [supervisor, team_lead], minutes: 45}
  - {title: Salvage auction contract, attendees: [recovery_manager, auto_manager], description: Yearly talk about fees.}
  - {title: Fire chiefs' association, attendees: [siu_manager], minutes: 120}
  - {title: Forms working party, attendees: [examiner, counsel, compliance], minutes: 60}
  - {title: Extension office talk on barn wiring, attendees: [farm_specialist], minutes: 90}
  - {title: Truck replacement quotations, attendees: [general_adjuster, claims_director]}
  - {title: Trainee interviews, attendees: [property_manager, supervisor], minutes: 120}
issues:
  - {project: OPS, summary: Replace the field staff's respirator cartridges, description: The stock at both offices had passed its date. New cartridges have been issued., reporter: general_adjuster, assignee: claims_director}
  - {project: OPS, summary: Large-type edition of the contents inventory form, description: The present form has eleven columns on one page. A two-page version is being tried with members., reporter: examiner, assignee: property_manager, status: In Progress}
  - {project: OPS, summary: Renew the interpreter service, description: Renewed for two years with Hmong and Somali added to the languages available on demand., reporter: compliance, assignee: claims_director}
  - {project: OPS, summary: Second lock for the evidence room, description: Fitted. Keys are with Recovery and with Legal., reporter: counsel, assignee: recovery_manager}
  - {project: OPS, summary: Survey of body shop labor rates, description: Thirty-one of forty shops have replied so far., reporter: claims_director, assignee: auto_manager, status: In Progress}
  - {project: OPS, summary: Scan the bound loss registers, description: The volumes before 1950 are too fragile for the feeder. The county historical society has offered its cradle., reporter: vp_claims, assignee: examiner, status: In Review}
  - {project: OPS, summary: Boot wash for the farm trucks, description: A tub with brush and disinfectant has been put in each truck., reporter: farm_specialist, assignee: general_adjuster}
  - {project: OPS, summary: Leaflet explaining lenders' endorsements, description: A single page for adjusters to hand to members. The text is with Legal., reporter: property_manager, assignee: counsel, status: In Review}
  - {project: OPS, summary: Quieter headsets for Desk Services, description: Two models were tried and the lighter one was bought., reporter: team_lead, assignee: supervisor}
