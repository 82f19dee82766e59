format: 1
talk: [general, underwriting, policy-service]
slack:
  - channel: general
    threaded: true
    messages:
      - operations_manager: The dishwasher has been repaired. The engineer found a lanyard in it and has asked no questions.
      - counsel: Was the lanyard ours?
      - operations_manager: It was from a conference on water damage.
  - channel: general
    messages:
      - president: Our London friends have sent a tin of shortbread with a castle on it. It is in the kitchen and is not a bribe, being stale.
      - finance_director: I have had four, in the interests of valuation.
  - channel: general
    threaded: true
    messages:
      - filings_specialist: Whoever parks the green pickup by the canal wall, your window is down and a cat has taken possession.
      - audit_manager: Mine. How established does it look?
      - filings_specialist: It has a tenancy.
  - channel: general
    messages:
      - operations_manager: We cleared the building in six minutes at the fire drill. The marshal remarked that he had expected better from people in our line.
      - property_head: I was finishing a sentence about sprinklers.
  - channel: general
    threaded: true
    messages:
      - cuo: "{{ people.portfolio_underwriter.first }} has passed the last CPCU paper and may now be disagreed with only in writing."
      - portfolio_underwriter: Thank you. I intend to read a novel.
      - casualty_head: You'll find the exclusions disappointing.
  - channel: general
    messages:
      - service_lead: The big stapler has come home. No names, no recriminations.
  - channel: underwriting
    threaded: true
    messages:
      - senior_underwriter: Turned down a phone inquiry for axe throwing with a bar, on a barge.
      - casualty_head: Which part troubled you?
      - senior_underwriter: He called it a family concept.
  - channel: underwriting
    messages:
      - property_head: The new replacement cost tables are out. Masonry is up again, and lumber has stopped being interesting.
      - portfolio_underwriter: I'll rerun the habitational book against them when the model is free.
  - channel: underwriting
    threaded: true
    messages:
      - casualty_head: Has anyone a view on goat yoga? Asking for a broker, I promise.
      - cuo: Do the goats belong to the insured or are they subcontracted?
      - casualty_head: Leased, with a handler.
      - cuo: Then I want the handler's certificate.
  - channel: underwriting
    messages:
      - portfolio_underwriter: Aerial imagery trial is finished. It found eleven tarps, three trampolines and one swimming pool that the application called a retention pond.
      - property_head: With a diving board?
      - portfolio_underwriter: And a slide.
  - channel: underwriting
    threaded: true
    messages:
      - carrier_manager: Aldermoor's actuary liked our triangles. She said they were unusually triangular.
      - cuo: I shall have that framed.
  - channel: underwriting
    messages:
      - senior_underwriter: Inspector's phrase of the week, on a kitchen hood, is "original to the building, as is the grease".
  - channel: referrals
    messages:
      - carrier_manager: For the record, Corvane gave its special acceptance on the lighthouse gift shop. Took nine days and two questions about the stairs.
      - property_head: Quoted and lost it on price, naturally.
  - channel: referrals
    threaded: true
    messages:
      - senior_underwriter: I'd like to go past my schedule credit on the bakery quote in Staunton. New wiring, new roof, owner lives upstairs.
      - property_head: Go ahead. Put the invoices in the file.
      - senior_underwriter: Filed, with a photograph of a very clean flue.
  - channel: referrals
    messages:
      - compliance_officer: The auditors read six months of this channel and had one comment, which was that we are fond of adverbs.
  - channel: claims
    threaded: true
    messages:
      - claims_manager: The old bowling alley suit from the run-off book has settled at mediation, a little under reserve.
      - casualty_head: Seven years. I was fond of it.
      - counsel: So were both sets of lawyers.
  - channel: claims
    messages:
      - claims_manager: Brightwater has moved its adjusters to a new phone system. The hold music is now a harp.
      - service_lead: Brokers have mentioned the harp.
  - channel: claims
    messages:
      - claims_manager: Salvage on that long-closed piano store claim finally sold. It turns out there is a market for a smoked baby grand.
      - finance_director: Is there a market for the other eight?
  - channel: claims
    threaded: true
    messages:
      - portfolio_underwriter: Do we know why the download spells lightning three different ways?
      - claims_manager: Three adjusters. One of them thinks it is a kind of lamp.
  - channel: credit-control
    messages:
      - credit_manager: Broker statements went out this morning. First complaint about the font arrived at 9:04.
      - finance_director: So they do open them.
  - channel: credit-control
    threaded: true
    messages:
      - finance_director: Fiduciary account reconciled to the cent on the first attempt.
      - audit_manager: Should we be worried?
      - finance_director: I had it done again, and yes, it still does.
  - channel: credit-control
    messages:
      - credit_manager: The lockbox people have a new scanner that no longer reads coffee rings as zeros.
  - channel: credit-control
    threaded: true
    messages:
      - audit_manager: A fencing contractor from two terms ago has paid his audit bill in full, with a note that says only "fine".
      - credit_manager: Warmest letter I've had all year.
  - channel: policy-service
    threaded: true
    messages:
      - service_lead: The policy system patch is in. The Save button has moved an inch to the left, where Cancel used to be.
      - operations_manager: And Cancel?
      - service_lead: Where Save used to be. I have written to them.
  - channel: policy-service
    messages:
      - operations_manager: Mail room reports that the postage meter is working again and that nobody is to look at it.
      - filings_specialist: Averting my eyes.
  - channel: policy-service
    messages:
      - service_lead: A broker rang purely to say thank you. I kept waiting for the rest, but that was all of it.
      - distribution_head: I'll find out what they want.
  - channel: policy-service
    threaded: true
    messages:
      - filings_specialist: The state portal logged me out eleven times today, a personal best.
      - compliance_officer: Did the batch go?
      - filings_specialist: On the twelfth. Confirmation is saved.
  - channel: production
    messages:
      - portfolio_underwriter: Last month closed a shade ahead of plan. Property did the work and casualty took the credit.
      - casualty_head: We call that long-tail.
  - channel: production
    messages:
      - carrier_manager: All three carriers have acknowledged last month's returns. London queried one postcode, which was a ZIP code.
  - channel: production
    threaded: true
    messages:
      - president: I'm told we have now issued our forty thousandth policy. What was it?
      - operations_manager: A vacant muffler shop.
      - president: Perfect.
  - channel: broker-news
    threaded: true
    messages:
      - distribution_head: Another two-person shop in the Valley has been bought by a private equity roll-up. Same people, longer email signature.
      - senior_underwriter: Do they still answer the phone?
      - distribution_head: They now have a journey for that.
  - channel: broker-news
    messages:
      - distribution_head: One of the big standard carriers is said to be getting out of frame apartments again. Third time in my career.
      - property_head: We keep a room made up for them.
  - channel: broker-news
    messages:
      - distribution_head: Back from the agents' convention. We gave away three hundred tape measures and were asked twice if we do pet insurance.
      - cuo: Did anyone measure anything?
      - distribution_head: The distance to the bar.
mail:
  - {from: president, subject: The quarter in brief, body: "We grew a little, lost nobody we wished to keep, and were rude to no regulator. I have known worse quarters and said so to the board. Thank you all."}
  - {from: operations_manager, subject: Carpet cleaning, body: "The second floor is being shampooed over the weekend. The contractor's certificate was examined by five underwriters, none of whom had been asked to."}
  - {from: compliance_officer, subject: Training completed, body: "Everyone has now finished the privacy module. The average time taken was a third of the running length of the video, which I have chosen to regard as aptitude.", filed: Internal}
  - {from: finance_director, subject: Payroll provider, body: "Pay slips will look different from next month, as our provider has been bought. The figure at the bottom is, regrettably, unaffected.", filed: Internal}
  - {from: cuo, subject: Something to read, body: "I have left a history of the great warehouse fires on the library shelf. Chapter six is the best account I know of why fire doors get propped open. It is not homework."}
  - {from: carrier_manager, subject: After the Aldermoor visit, body: "They have gone home content. Two observations, both about how we name files, and a compliment on the sandwiches. The written report will follow at their usual pace.", filed: Internal}
  - {from: claims_manager, subject: Adjuster talk, body: "The slides from the cause and origin talk are on the intranet. Those who left at the photograph of the fryer missed the more cheerful second half."}
  - {from: audit_manager, subject: On the road, body: "I shall be in the Carolinas for part of next month, counting other people's payroll. Messages will reach me in the evenings, motel permitting."}
  - {from: distribution_head, subject: Broker survey results, body: "Brokers rate us first among their wholesalers for speed and sixth for warmth. Several singled out the service desk. One described our letters as bracing.", filed: Internal}
  - {from: counsel, subject: A decision of interest, body: "The appeals court has held that a food truck is not a building, even when it has had no wheels for years. It changes nothing for us, but the dissent is a delight."}
  - {from: filings_specialist, subject: Annual reports accepted, body: "All four states have accepted our annual statements. One sent its acceptance twice and then a correction withdrawing the second copy.", filed: Internal}
  - {from: service_lead, subject: Thank you for the phones, body: "{{ me.first }}, you took the whole switchboard while I was at the dentist and nobody has complained of anything. I owe you lunch."}
  - {from: operations_manager, subject: Your new chair, body: "It has arrived and has nine levers. The old one has gone to a charity, which inspected it and took it anyway.", filed: Personal}
  - {from: property_head, subject: Ladder day, body: "Good to have you along on the inspection. You spotted the blocked scupper before the inspector did, and he has been quiet ever since.", filed: Personal}
  - {from: casualty_head, subject: Quiz night, body: "We came second, beaten by a team of surety people who knew an unwholesome amount about state capitals. Next year we recruit from Finance."}
  - {from: portfolio_underwriter, subject: Dashboard colors, body: "By popular demand the monthly pack no longer uses two shades of green for opposite things. Earlier packs should be read in that light."}
  - {from: credit_manager, subject: Remittance stubs, body: "Invoices now carry a tear-off stub with larger print. Early results suggest that people tear it off and keep it.", filed: Internal}
  - {from: Tidewater Insurance Institute, subject: Your course credit, body: "Your attendance at Commercial Property Forms, Part Two has been recorded and reported to the state. The certificate is in your online account.", filed: Personal}
  - {from: Tidewater Insurance Institute, subject: New seminars announced, body: "This season brings sessions on battery storage, social inflation and ethics. The ethics session is, as ever, the one with lunch.", filed: Newsletters}
  - {from: Surplus Market Letter, subject: Property rates level off, body: "Wholesalers report flatter pricing inland and no relief at the shore. Also in this issue, why everyone suddenly has a cannabis program.", filed: Newsletters}
  - {from: Surplus Market Letter, subject: People on the move, body: "Four executives have left to pursue other interests, and three have been found pursuing them at the same competitor.", filed: Newsletters}
  - {from: Ledgerline Systems, subject: Maintenance completed, body: "Overnight work on your policy administration service finished on schedule. Searches by address should be noticeably quicker. No action is required."}
  - {from: Ledgerline Systems, subject: Release notes, body: "This version corrects the display of apostrophes in insured names and allows a declarations page to be previewed without printing it.", filed: Newsletters}
  - {from: Plumb Survey Services, subject: Two new field inspectors, body: "We have added inspectors in Savannah and Wilmington, both former fire officers. Turnaround on the coast should improve by about a week."}
  - {from: Canal Walk Parking, subject: Deck resurfacing finished, body: "Level three has reopened. The spaces are the same width as before, whatever it may feel like. Thank you for your patience."}
  - {from: James River Food Bank, subject: With our thanks, body: "Your office collected four hundred pounds of groceries, all of it in date, which we are told is characteristic of your profession."}
  - {from: Coastal Weather Desk, subject: Outlook for subscribers, body: "Nothing of note is expected in your territory over the coming ten days. Our long-range discussion is available to those who enjoy uncertainty.", filed: Newsletters}
  - {from: Shockoe Office Supply, subject: Order delivered, body: "Six cartons of window envelopes and one date stamp were left at reception. The date stamp is good for another twelve years."}
  - {from: Commonwealth Benefit Plans, subject: Statement available, body: "Your retirement plan statement can now be viewed online. This notice is for information and contains no account details.", filed: Personal}
  - {from: Young Underwriters Circle, subject: Photographs from the river cruise, body: "The album is up. We are pleased to report that forty insurance people spent three hours on a boat and only two counted the life jackets.", filed: Personal}
  - {from: president, subject: Twenty years, body: "It is twenty years since the firm opened above a tobacco warehouse that we would not now insure. There will be cake, and a speech of strictly limited duration."}
documents:
  - path: Office/Visitor Notes.docx
    title: Notes for visitors
    body: |
      The entrance is on the cobbled side, under the iron canopy. The door at the front belongs to a restaurant, which is tired of us.

      Carrier auditors have the use of the corner room, its kettle and its view. Guest network details are on a card at reception. The elevator is original and should be allowed to finish.
  - path: Office/Evacuation Plan.pdf
    title: Leaving the building
    body: |
      On the alarm, take the nearer stair and gather by the canal lock. Floor wardens carry the orange clipboards.

      Do not stop to assess the construction. It is joisted masonry, sprinklered throughout, and has been discussed enough.
  - path: Office/Kitchen Treaty.docx
    title: Kitchen treaty
    body: |
      The refrigerator is emptied on the last Friday of each month without regard to sentiment. Whoever finishes the coffee starts the next pot. Fish may be eaten but not heated.
  - path: Training/Sprinklers in Plain Words.pdf
    title: Sprinklers in plain words
    body: |
      A wet system holds water in the pipes at all times. A dry system holds air, and suits spaces that freeze. In both, heads open one at a time as heat reaches them, whatever the movies suggest.

      Most failures have a single cause, which is that somebody closed the valve. Inspectors therefore look for a chain, a lock or a monitored switch.
  - path: Training/A Short History of Surplus Lines.pdf
    title: A short history of surplus lines
    body: |
      States began licensing insurers in the nineteenth century and soon found that the licensed ones would not write everything. The answer was to license a special broker, who might go outside the state for what was left over and would collect the tax.

      The arrangement was meant as a safety valve and has become a sizable part of the boiler.
  - path: Training/Roof Spotting.docx
    title: Roof spotting
    body: |
      | Covering | Looks like | Ages by |
      |---|---|---|
      | Built-up | Gravel over tar | Blistering |
      | Single-ply | A white or black sheet | Opening at the seams |
      | Standing seam | Ribbed metal | Loosening at the clips |
      | Shingle | Everyone's house | Curling and balding |
  - path: Marketing/About Quillon.pdf
    title: About Quillon
    body: |
      A quillon is the crosspiece of a sword, the part that protects the hand. Our founders thought this apt and have been spelling it over the telephone ever since.

      We write small commercial property and liability in four southeastern states, through appointed retail brokers.
  - path: Marketing/Convention Debrief.docx
    title: Convention debrief
    body: |
      The booth was between a drone company and the restrooms, and traffic was excellent. Brokers asked most about vacant buildings and short-term rentals. The banner has survived another year, though it now leans.
  - path: Committees/Social Committee Minutes.docx
    title: Social committee minutes
    body: |
      The committee considered go-karts, a climbing wall and a distillery tour, and heard from the underwriters on each. It was resolved to have a picnic.

      The treasurer reported a balance of ninety-one dollars and a bag of ice owed by Claims.
  - path: Committees/Systems Steering Notes.pdf
    title: Systems steering notes
    body: |
      Members saw a demonstration of a product that reads applications automatically. It read ours as a menu. The vendor will return when it has been further trained. Replacement of the scanners was agreed without debate.
workbooks:
  - path: Office/Library.xlsx
    columns: [Title, Shelf, Condition]
    rows:
      - [Fire protection reference, Top, Heavy]
      - [Commercial forms annotated, Top, Much thumbed]
      - [Building construction for inspectors, Middle, Coffee on chapter four]
      - [Atlantic storm tracks, Middle, Good]
      - [Reinsurance for beginners, Bottom, Unopened after page twelve]
      - [Dictionary of trades, Bottom, Spine repaired]
  - path: Office/Meeting Rooms.xlsx
    columns: [Room, Seats, Screen, Remark]
    rows:
      - [Lutine, 12, "Yes", Bell is decorative]
      - [Tooley Street, 6, "Yes", Warm after noon]
      - [Pudding Lane, 4, "No", Next to the kitchen]
      - [Corner room, 3, "No", Auditors have priority]
  - path: Marketing/Giveaway Stock.xlsx
    columns: [Item, On hand, Kept in]
    rows:
      - [Tape measures, 140, Basement cage]
      - [Umbrellas, 35, Coat closet]
      - [Smoke alarm batteries, 220, Basement cage]
      - [Notebooks, 90, Distribution cupboard]
      - [Pens with the old logo, 1100, Everywhere]
events:
  - {title: Underwriters' round table, attendees: [cuo, property_head, casualty_head, senior_underwriter], minutes: 60, description: One odd risk each.}
  - {title: Service desk catch-up, attendees: [service_lead, operations_manager]}
  - {title: Aldermoor quarterly call, attendees: [carrier_manager, cuo], minutes: 60}
  - {title: Aged debt review, attendees: [credit_manager, finance_director], minutes: 45}
  - {title: Large claims roundup, attendees: [claims_manager, counsel], description: Litigated files only.}
  - {title: Board pack read-through, attendees: [president, finance_director], minutes: 90}
  - {title: Filing calendar check, attendees: [filings_specialist, compliance_officer]}
  - {title: Scanner demonstration, attendees: [operations_manager, audit_manager], description: Vendor is bringing doughnuts.}
  - {title: Prospective broker lunch, attendees: [distribution_head, president], minutes: 90}
  - {title: Catastrophe model briefing, attendees: [portfolio_underwriter, carrier_manager], minutes: 60}
issues:
  - {project: OPS, summary: Replace the second-floor scanners, description: Both now take pages in pairs., reporter: service_lead, assignee: operations_manager, status: In Progress}
  - {project: OPS, summary: Renew the firm's own liability policy, description: Application signed and terms bound., reporter: president, assignee: counsel}
  - {project: OPS, summary: Move archive boxes off the basement floor, description: We would require it of anyone else., reporter: property_head, assignee: operations_manager}
  - {project: OPS, summary: Refresh the broker welcome pack, description: It still mentions the fax number., reporter: cuo, assignee: distribution_head, status: To Do}
  - {project: TEC, summary: Compare two editions of the vacancy permit, description: The difference is one comma and it matters., reporter: property_head, assignee: counsel}
  - {project: TEC, summary: Geocode the older rural locations, description: Some are addressed by reference to a church., reporter: carrier_manager, assignee: portfolio_underwriter, status: In Progress}
  - {project: UWR, summary: Study of food hall exposures, description: Twelve kitchens and one duct. Paper circulated., reporter: cuo, assignee: senior_underwriter}
  - {project: PSV, summary: Declarations footer overprints the page number, description: Vendor supplied a corrected template., reporter: filings_specialist, assignee: service_lead}
  - {project: PSV, summary: Shorten the voicemail greeting, description: The disclaimer outlasts most callers., reporter: distribution_head, assignee: operations_manager, status: In Review}
