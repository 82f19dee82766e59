format: 1
talk: [the-floor, back-office]
slack:
  - channel: the-floor
    threaded: true
    messages:
      - floor_captain: Whoever rang the bell for a forty dollar margin, the bell has standards.
      - capacity_manager: It was his first load. I authorized a small ring.
      - president: Mine lost two hundred. It's on the wall if anyone wants to feel better.
  - channel: the-floor
    messages:
      - ops_manager: New headsets are in the supply cage. They have a mute light, so we can all stop finding out the hard way.
      - night_lead: Nights would like two that haven't been chewed.
  - channel: the-floor
    threaded: true
    messages:
      - account_director: Visitors coming from Wichita. Which barbecue place won't start an argument?
      - finance_director: There is no such place.
      - safety_manager: Take them to the one in the gas station and act like it's a secret.
      - account_director: Sold.
  - channel: the-floor
    messages:
      - president: A driver who has hauled for us since the tire shop days is retiring. Four million miles and never bent a bumper. Card is at reception.
      - capacity_manager: He still faxes. I'm going to miss the noise.
  - channel: the-floor
    threaded: true
    messages:
      - desk_supervisor: A train is parked across the street again. Come in by the viaduct.
      - cash_manager: I have been looking at the same grain hopper for nineteen minutes.
      - floor_captain: Ask if it wants a backhaul.
  - channel: the-floor
    messages:
      - vp_operations: The wall map now has a pin in all forty-eight. Vermont finally needed something.
      - account_director: Cheese caves. Shelving for cheese caves.
  - channel: capacity
    threaded: true
    messages:
      - capacity_manager: Vans out of Memphis have gone tight for no reason I can find. Quote with some cushion.
      - account_director: Two warehouses there are changing buildings at the same time.
      - capacity_manager: There's my reason. Thanks.
  - channel: capacity
    messages:
      - floor_captain: Regular of ours empties in Sioux Falls every other day and wants anything pointed south.
      - account_director: I may have egg cartons. Light as a feather, pays like one too.
      - floor_captain: He'll take it for the fuel mileage.
  - channel: capacity
    threaded: true
    messages:
      - ops_manager: The grain bin panels turned out to be nine foot four. Swapped the flat for a step before anybody met a bridge.
      - safety_manager: Who measured?
      - ops_manager: The driver. The shipper's figure was, quote, about yea high.
  - channel: capacity
    messages:
      - capacity_manager: We won the Omaha to Dallas lane. Five a week, live load, decent coffee in the drivers' room.
      - vp_operations: Nice. That fills the hole for the trucks we keep sending north.
  - channel: tracking
    threaded: true
    messages:
      - night_lead: Tracking app put six trucks in the Gulf of Guinea overnight. Vendor says a blank position shows as zero, zero.
      - ops_manager: Are they making good time?
      - night_lead: All six phoned in from Missouri.
  - channel: tracking
    messages:
      - night_lead: Quiet shift. One blown airbag near Effingham, fixed by dawn, and one driver who just wanted to talk about his boat.
  - channel: tracking
    threaded: true
    messages:
      - ops_manager: Map apps are sending trucks to the cement plant's office, which is on a cul-de-sac. Truck gate is on Quarry Road.
      - floor_captain: The lady at number 12 has started giving directions.
      - ops_manager: We sent her a ham.
  - channel: tracking
    messages:
      - safety_manager: Bridge work on I-70 east of Columbia has it down to one lane. Wide loads are being sent around.
      - night_lead: Drivers say it moves fine after nine at night.
  - channel: waivers
    threaded: true
    messages:
      - floor_captain: Trade show booth has to leave today and the only truck wants what we're charging. Book at break-even?
      - capacity_manager: I can live with it.
      - ops_manager: Same here.
      - account_director: And me. They give us forty loads a year.
  - channel: waivers
    threaded: true
    messages:
      - account_director: The fence company wants double its credit line for a highway job.
      - cash_manager: Not while two invoices are aging. I've told their controller the same.
  - channel: back-office
    threaded: true
    messages:
      - desk_supervisor: Scanner has new rollers. It now takes one page at a time, as the maker intended.
      - claims_manager: End of an era.
  - channel: back-office
    messages:
      - claims_manager: Received a photo of a bill of lading today that is mostly beagle.
      - desk_supervisor: Is the signature visible?
      - claims_manager: Between the paws, yes.
  - channel: back-office
    threaded: true
    messages:
      - compliance_director: Our bond renewal went through and the filing shows on the federal site.
      - finance_director: Premium came down a hair, too.
  - channel: back-office
    messages:
      - claims_manager: The patio umbrella claim from two years back has finally paid. I had been thinking of it as a pet.
      - risk_manager: Frame the stub.
  - channel: scoreboard
    messages:
      - vp_operations: 143 loads yesterday, 139 picked up on time. Three of the four misses were the same foggy valley.
      - president: I'll have a word with the valley.
  - channel: scoreboard
    threaded: true
    messages:
      - capacity_manager: Repeat carriers hauled 68 of every 100 loads last month, our best yet.
      - finance_director: You can see it in the margin.
      - floor_captain: And in how much less I hear the hold music.
  - channel: scoreboard
    messages:
      - floor_captain: The east pod takes the hubcap trophy for fewest fall-offs. West pod is appealing on grounds of Florida.
  - channel: risk-watch
    threaded: true
    messages:
      - fraud_analyst: There's a fake load board login page going around, with a one where the L should be. We've blocked it.
      - ops_manager: Anybody bite?
      - fraud_analyst: One click, no password. He came and told me himself, which I appreciated.
  - channel: risk-watch
    messages:
      - risk_manager: Police in two states report trailers being opened at rest areas while the drivers sleep. A few cases taken each time, doors closed after.
      - safety_manager: Our regulars have had the bulletin.
  - channel: risk-watch
    threaded: true
    messages:
      - fraud_analyst: Somebody posted loads under a name very close to ours. The board pulled the account within the hour.
      - president: How were their rates?
      - fraud_analyst: Generous. That's how a driver knew it wasn't us.
  - channel: money-desk
    messages:
      - cash_manager: The mattress people paid everything in one wire after I drove over and sat in their lobby.
      - finance_director: Comfortable lobby, I'd imagine.
  - channel: money-desk
    threaded: true
    messages:
      - finance_director: Bank finished its field exam of our receivables. No findings.
      - president: Did they smile?
      - finance_director: One of them nodded.
  - channel: money-desk
    messages:
      - cash_manager: Diesel index ticked up again, so customer fuel tables have moved a notch. Billing has it loaded.
  - channel: the-floor
    threaded: true
    messages:
      - safety_manager: Shelter drill went well, apart from two reps who brought their calls down to the basement.
      - floor_captain: One of them covered a load down there.
      - safety_manager: That is going in my report, and not the way he hopes.
  - channel: capacity
    messages:
      - floor_captain: For the record, Kansas City, Kansas and Kansas City, Missouri are still different places. So are the two Portlands. It has been a day.
mail:
  - {from: president, subject: A call I enjoyed, body: "An owner-operator rang my desk to say one of our night people stayed on the line while he waited for a wrecker in the dark. He didn't get the name. Whoever you are, that is the company I meant to start."}
  - {from: vp_operations, subject: Pods are moving, body: "The flatbed pod is swapping places with reefer so the loudest people are farthest from the conference room. Back office desks stay where they are."}
  - {from: ops_manager, subject: Phone cutover finished, body: "The new phone system is live and extensions carried over. The hold music is no longer the pan flute, following a petition from a fleet in Iowa."}
  - {from: finance_director, subject: How the quarter looked, body: "Load count was up, revenue per load was down, and margin dollars came out about level. That is a soft market treating us politely. Slides are coming at the all-hands.", filed: Company}
  - {from: safety_manager, subject: Ride-along seats filled, body: "All four passenger seats for the next ride-along are spoken for. One driver has a cat aboard and we have matched people accordingly."}
  - {from: fraud_analyst, subject: Scam of the week, body: "A caller claimed to be a federal inspector and wanted a fee in gift cards to keep our authority active. Reception kept him talking for eleven minutes, a house record.", filed: Company}
  - {from: capacity_manager, subject: Carrier survey results, body: "Two hundred and six carriers answered. They like our pay and our night desk. They dislike being asked where they are while the app is telling us where they are."}
  - {from: account_director, subject: We kept the glass account, body: "The bottle plant renewed for another year although we were third cheapest. Their traffic manager said we are the only ones who call before she does."}
  - {from: claims_manager, subject: Back from the claims conference, body: "Best session was on cardboard, which loses a startling share of its strength in humid air. I have a sample kit at my desk and will demonstrate to anyone who slows down.", filed: Company}
  - {from: compliance_director, subject: Old boxes are gone, body: "The shredding truck took the last of the expired paper files from the basement. We also found the original fax machine, which the President has claimed."}
  - {from: night_lead, subject: Thanks from nights, body: "To whoever has been leaving half a pan of enchiladas in the fridge marked NIGHTS: we see you and we would follow you anywhere."}
  - {from: risk_manager, subject: Underwriter's visit, body: "Our underwriter sat on the floor for a morning and listened to calls. She left satisfied and a little deaf. Renewal terms are expected to be flat."}
  - {from: cash_manager, subject: Lockbox is live, body: "Customer checks now go straight to the bank's lockbox, so nobody has to drive the envelope across the river any more."}
  - {from: floor_captain, subject: Softball result, body: "We lost 19 to 6 to a customs broker. Our shortstop was on the phone for two of the runs, though he did cover the load."}
  - {from: desk_supervisor, subject: Second monitors, body: "The extra monitors for our row have been ordered and will be fitted outside working hours. Nobody's plants will be harmed."}
  - {from: Lanewatch Analytics, subject: This week in spot rates, body: "Van rates were flat nationally, with the Southeast firming and the Mountain states soft. Flatbed demand followed housing starts down a point.", filed: Newsletters}
  - {from: Heartland Brokers Council, subject: Luncheon recap, body: "Ninety members heard a state trooper describe what he looks for when he walks around a truck. His answer, in short, was the dashboard.", filed: Newsletters}
  - {from: Switchyard Properties, subject: Freight elevator inspection, body: "The elevator passed its annual inspection. The certificate is on view in the management office, as tradition demands."}
  - {from: Pinpoint Telematics, subject: Release notes, body: "This version uses less battery on older phones and no longer announces arrival when a truck passes the consignee on the freeway.", filed: Newsletters}
  - {from: Boardwalk Load Exchange, subject: Maintenance complete, body: "Our overnight maintenance ended on schedule. Saved searches and truck alerts were preserved.", filed: Newsletters}
  - {from: Cargo Crime Bulletin, subject: Trends from member reports, body: "Thefts by deception again outnumbered break-ins among reports we received. Warehouse districts near rail hubs remain the busiest ground.", filed: Newsletters}
  - {from: Bottoms Coffee Roasters, subject: Your standing order, body: "Your office has moved up to our largest tier, previously occupied only by a hospital. A second grinder is on loan with our compliments."}
  - {from: River City Food Bank, subject: Thank you for the truck, body: "The trailer you arranged brought us thirty-eight thousand pounds of sweet potatoes. They reached sixty pantries in four days."}
  - {from: Plains Weather Desk, subject: Corridor outlook, body: "Gusty crosswinds are likely on north-south routes in western Kansas and the panhandles. No closures are forecast at present.", filed: Newsletters}
  - {from: Metro Community College, subject: Student tour, body: "Our supply chain class has not stopped talking about the visit. Three students want to be brokers and one has decided firmly on accounting."}
  - {from: Wyandotte Office Machines, subject: Service call closed, body: "The technician cleared the third-floor copier and removed one trailer seal from the paper path. There is no charge under your plan."}
  - {from: Truckstop Chaplains Fund, subject: Our year on the road, body: "Your gift helped keep eleven chapels open and bought bus tickets home for forty stranded drivers. We are grateful.", filed: Newsletters}
  - {from: vp_operations, subject: Generator test went fine, body: "We cut building power before dawn and the floor stayed up. Phones, screens and the coffee machine are on the protected circuit. The popcorn maker is not."}
  - {from: account_director, subject: New face in sales, body: "We have hired a former shipping clerk who spent nine years on the receiving end of our calls. She has notes for all of us."}
  - {from: president, subject: About the hawk, body: "Yes, that is a real red-tailed hawk on the water tower. No, marketing did not arrange it. The pigeons have taken it badly."}
  - {from: Gateway Benefits, subject: Cards are in the mail, body: "Replacement dental plan cards have been sent to home addresses. Member numbers are unchanged and the old cards still work.", filed: Company}
documents:
  - path: Office/Visitor guide.pdf
    title: Finding us
    body: |
      We are the brick building with the bird on it, between the tracks and the antique mall. If a train is blocking
      Switchyard Street, back up to the light and take the viaduct.

      Drivers are always welcome. There is room for two bobtails behind the building and none for a trailer, whatever
      the satellite picture suggests. The shower is on the second floor and reception has towels.
  - path: Office/Power cut plan.docx
    title: If the lights go out
    body: |
      The generator takes about twelve seconds to catch. Calls in progress will survive, and desktop screens will not.

      If it fails to start, the Operations Manager hands out the printed list of loads in transit and the floor moves to cell
      phones in the parking lot. We have done this once, and covered sixty loads from the tailgate of a pickup.
  - path: Sales/Capabilities one-pager.pdf
    title: Redtail at a glance
    body: |
      Truckload brokerage from the middle of the map: dry van, refrigerated and open deck, in the lower forty-eight and across both borders.

      - About thirty-five thousand loads a year
      - A person on the phone at every hour
      - One named contact who has seen your dock
  - path: Sales/Lost bid review.docx
    title: Why we lost the roofing bid
    body: |
      We priced nineteen lanes and won none. The winner was an asset carrier with a terminal four miles from the plant, which
      needed outbound freight more than it needed profit.

      The buyer kept us as backup on the six lanes that carrier likes least. Sales expects to see those loads once the season picks up.
  - path: Training/Phone manners.docx
    title: Talking to drivers
    body: |
      Say who you are and which load in the first breath. Ask whether he is parked. Learn how his name is pronounced and write it down that way.

      Read addresses and pickup numbers slowly, then text them. Never say "it's only two inches on the map".
  - path: Training/Geography quiz.pdf
    title: New hire geography quiz
    body: |
      1. Which is farther from El Paso: Houston or San Diego?
      2. Name three states that have a Springfield with a truck stop.
      3. A driver in Gary says it is nine o'clock. What time is it in Indianapolis?
      4. Why does nobody want a load to Long Island?
  - path: Operations/Facility notes.docx
    title: Docks we know well
    body: |
      **The limestone caves.** Low ceilings and tight pillars. Drivers should slide the tandems forward before going underground.

      **The salt plant.** Hard hats needed, and it scales trucks both ways.

      **The printing works downtown.** A blind back off a one-way street. The guard will stop traffic if asked kindly.
  - path: Operations/Wrong Columbus write-up.pdf
    title: The load that went to Georgia
    body: |
      A load of gym lockers meant for Columbus, Ohio was booked to Columbus, Georgia from a tender that gave no state. The
      driver caught it at the shipper by reading his bill of lading.

      We repriced the load and lost ninety dollars. The order screen now refuses a city without a ZIP code.
  - path: Office/All-hands notes.docx
    title: Notes from the last all-hands
    body: |
      The President spoke for the promised ten minutes and a further twenty. Open deck is our fastest-growing line. Two trackers
      have moved up to carrier sales.

      Questions from the floor covered parking, the thermostat and parking. The lot next door is being looked into.
workbooks:
  - path: Sales/Lane History.xlsx
    columns: [Lane, Equipment, Miles, Loads last year, Comment]
    rows:
      - [Kansas City to Dallas, Van, 510, 1420, Covers itself]
      - [Omaha to Denver, Reefer, 540, 388, Hard to reload]
      - [St. Louis to Atlanta, Van, 555, 702, Steady]
      - [Tulsa to Houston, Flatbed, 495, 260, Follows the oil price]
      - [Des Moines to Chicago, Van, 335, 915, Tolls and traffic]
      - [Laredo to Kansas City, Van, 940, 477, Waits on the bridge]
  - path: Office/Equipment Loans.xlsx
    columns: [Tag, Item, Kept at, Condition]
    rows:
      - [E-11, Night desk cell phone, Dispatch, Cracked but loyal]
      - [E-14, Probe thermometer, Training shelf, Good]
      - [E-19, Hard hats (4), Sales closet, Good]
      - [E-23, Trade show banner, Basement, Old logo]
      - [E-27, Mobile hotspot, Operations, Charged]
  - path: Training/Class List.xlsx
    columns: [Class, Taught by, Minutes, Room]
    rows:
      - [Hours of service with toy trucks, "{{ people.safety_manager.name }}", 60, Roundhouse]
      - [Spot the forgery, "{{ people.fraud_analyst.name }}", 45, Caboose]
      - [Negotiating without shouting, "{{ people.capacity_manager.name }}", 90, Roundhouse]
      - [Where the money goes, "{{ people.finance_director.name }}", 30, Caboose]
events:
  - {title: Market huddle, attendees: [capacity_manager, floor_captain, account_director], description: What is tight and what is loose.}
  - {title: Receivables review, attendees: [finance_director, cash_manager], minutes: 45}
  - {title: Days and nights handoff review, attendees: [ops_manager, night_lead]}
  - {title: Lunch with our insurance broker, attendees: [risk_manager, president], minutes: 90}
  - {title: Tracker interviews, attendees: [ops_manager, floor_captain], minutes: 60}
  - {title: Bid pricing for the bottle plant, attendees: [account_director, vp_operations], minutes: 60}
  - {title: Spot the forgery class, attendees: [fraud_analyst, floor_captain], minutes: 45, description: For the newest reps.}
  - {title: Contract read-through, attendees: [compliance_director, account_director]}
  - {title: Fire warden walk-around, attendees: [safety_manager, desk_supervisor]}
  - {title: Leadership check-in, attendees: [president, vp_operations, finance_director], minutes: 60}
issues:
  - {project: OPS, summary: Order screen accepts a city with no state, description: ZIP code is now required on every stop., reporter: floor_captain, assignee: ops_manager}
  - {project: OPS, summary: Night line rolls to voicemail on the fifth call, description: The phone vendor is adding two more paths., reporter: night_lead, assignee: ops_manager, status: In Progress}
  - {project: OPS, summary: Refresh the map of scales near our shippers, description: Two have closed since the last version., reporter: capacity_manager, assignee: safety_manager, status: To Do}
  - {project: RISK, summary: Register look-alike web domains, description: Bought the five likeliest misspellings of our name., reporter: risk_manager, assignee: fraud_analyst}
  - {project: RISK, summary: Tabletop drill for a missing trailer, description: Script is drafted and with Operations for comment., reporter: vp_operations, assignee: risk_manager, status: In Review}
  - {project: ACCT, summary: Customer portal rejects invoices with a hyphen, description: Their side has fixed the format check., reporter: account_director, assignee: cash_manager}
  - {project: ACCT, summary: Price a larger credit line with the bank, description: Growth in open deck is stretching working capital., reporter: president, assignee: finance_director, status: In Progress}
  - {project: RISK, summary: Turn on two-step login for load boards, description: Finished for every seat on days and nights., reporter: fraud_analyst, assignee: compliance_director}
