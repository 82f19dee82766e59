format: 1
talk: [accounting, break-room, parts, wholegoods]
slack:
  - channel: break-room
    messages:
      - office_manager: There are kolaches on the table by the copier, courtesy of a customer whose baler runs again.
      - staff_accountant: Any poppy seed left?
      - office_manager: One, and {{ people.controller.first }} is standing next to it.
  - channel: break-room
    threaded: true
    messages:
      - rental_manager: Whose gray pickup is parked across the wash bay door?
      - warranty_admin: That's the Stroud rep. He's in with service.
      - rental_manager: Tell him it's about to get a free rinse.
  - channel: break-room
    messages:
      - credit_manager: The shop cat has moved into the box the toner came in. I'm treating it as a lease.
      - controller: Operating or finance?
      - credit_manager: She has no intention of giving it back, so finance.
  - channel: break-room
    messages:
      - president: Thank you to everyone who turned out for the FFA supper. They fed four hundred and ran out of pie.
      - general_manager: I saw who had three slices.
  - channel: accounting
    threaded: true
    messages:
      - assistant_controller: The upstairs scanner is putting a black stripe down every page again.
      - office_manager: Somebody fed it a ticket with wet paint on it. I've cleaned the glass.
      - assistant_controller: Much better, thanks.
  - channel: accounting
    messages:
      - controller: Found the $63 that Lexington's transfer account was out. Two digits swapped on a hose ticket.
      - assistant_controller: Divisible by nine. You always say.
      - controller: And I'll keep saying it.
  - channel: accounting
    messages:
      - office_manager: The state accepted our amended sales tax return. No penalty.
      - cfo: Good. Put the letter somewhere we can find it in three years.
  - channel: month-end
    threaded: true
    messages:
      - general_manager: Why does Ord's utility line jump around so much?
      - assistant_controller: The village reads the meter every other month and guesses in between.
      - general_manager: They guess high.
  - channel: month-end
    messages:
      - assistant_controller: Depreciation schedule now has the new York service truck on it, crane included.
      - service_director: The old one sold to a well driller, in case that hasn't reached you.
      - assistant_controller: It has. Small gain.
  - channel: month-end
    messages:
      - controller: Store statements will have absorption on the first page from here on. Nobody was turning to page four.
      - parts_director: I was.
  - channel: cash-desk
    threaded: true
    messages:
      - treasury_manager: Broken Bow's night drop bag jammed in the chute. The bank fished it out and the count agrees.
      - office_manager: Third time for that chute.
      - treasury_manager: They've promised us a thinner bag.
  - channel: cash-desk
    messages:
      - treasury_manager: New card terminals are live at all five counters. They ask about a tip and I'm getting that shut off.
      - parts_director: No hurry, York made six dollars.
  - channel: cash-desk
    messages:
      - cfo: Operating line is renewed for another year on the same covenants.
      - treasury_manager: Signed copy is in the safe.
  - channel: floor-plan
    threaded: true
    messages:
      - inventory_manager: Meridale's checker was at Ord by seven. Touched every serial and was gone before lunch.
      - treasury_manager: Even the rake behind the salt shed?
      - inventory_manager: He went straight to it. He remembers it from last time.
  - channel: floor-plan
    messages:
      - treasury_manager: Tri-River has redesigned its statement. Same numbers, smaller type.
      - controller: I'll get out the good glasses.
  - channel: floor-plan
    threaded: true
    messages:
      - sales_manager: Do we have room on the lines for four more compact tractors next quarter?
      - treasury_manager: Yes, comfortably. Ask me again before you make it eight.
  - channel: wholegoods
    messages:
      - sales_manager: Auction results from Grand Island are out. Clean low-hour loaders were strong, old tillage was scrap price.
      - inventory_manager: Matches what I've been putting on appraisals.
      - general_manager: Then let's quit trading for chisels.
  - channel: wholegoods
    threaded: true
    messages:
      - inventory_manager: Has anybody seen the pallet forks that belong at Lexington?
      - rental_manager: They came home on one of my skid steers. Sending them on the shuttle.
      - inventory_manager: Bless you.
  - channel: wholegoods
    messages:
      - general_manager: Front row at Holdrege looks sharp. Whoever lined up the hoods, I noticed.
      - sales_manager: That was the new setup kid, with a string.
  - channel: parts
    threaded: true
    messages:
      - parts_director: Halvard has superseded the whole 6000-series filter line. Old numbers cross over automatically.
      - service_director: Same filter?
      - parts_director: Same filter, handsomer box.
  - channel: parts
    messages:
      - parts_director: York's bin counts came out within a few dollars two weeks running. I'm buying their lunch.
      - controller: Charge it to me. I mean that.
  - channel: parts
    messages:
      - service_director: The shuttle is leaving Holdrege half an hour earlier while the bridge is down to one lane.
      - parts_director: Counters have been told.
  - channel: service
    threaded: true
    messages:
      - warranty_admin: Stroud paid the swing motor claim on appeal. The photo of the casting did it.
      - service_director: I'll tell the tech. He was sore about that one.
      - warranty_admin: Tell him the three sentences he wrote helped too.
  - channel: service
    messages:
      - service_director: Two of ours passed the Halvard transmission school, one with the top score in the class.
      - president: Send me the names and I'll call them.
  - channel: service
    messages:
      - rental_manager: The mini excavator came back with a fence wrapped around the final drive. Most of a fence.
      - service_director: Bring it to bay three. Does the renter want the fence back?
  - channel: credit-desk
    threaded: true
    messages:
      - credit_manager: The new credit application is one page. I cut everything we never looked at.
      - sales_manager: Customers will weep for joy.
      - credit_manager: They still have to sign it.
  - channel: credit-desk
    messages:
      - credit_manager: Got a check today on an account we wrote off before I started here. The note said sorry it took a while.
      - controller: Frame a copy.
  - channel: store-counters
    messages:
      - office_manager: Blank exemption certificates are on the shuttle for every store. The green ones are out of date.
      - parts_director: Recycle the green ones, don't use them for scratch paper at the counter.
  - channel: store-counters
    messages:
      - general_manager: Phones at Ord are back. A backhoe found the cable, and I'm sorry to say it was one we sold.
      - rental_manager: At least it wasn't one we rented.
  - channel: web-store
    threaded: true
    messages:
      - parts_director: We shipped a seat cushion to Alaska this week. Farthest one yet.
      - treasury_manager: What did the freight come to?
      - parts_director: More than the cushion, and he was glad to pay it.
  - channel: web-store
    messages:
      - parts_director: New photos are up for belts and bearings, each with a tape measure in the picture.
      - office_manager: That ought to save a few boxes coming back.
  - channel: approvals
    threaded: true
    messages:
      - service_director: Asking for a replacement overhead door opener at Broken Bow. The old one quit halfway up.
      - general_manager: Approved. Get the heavier one.
  - channel: approvals
    messages:
      - president: I approve the livestock premium sponsorships for all five county fairs, same as last year.
mail:
  - {from: controller, subject: "Parking upstairs people", body: "The gravel on the north side is being regraded. Park by the cold storage building for a few days and watch for the forklift."}
  - {from: office_manager, subject: "Envelopes", body: "The window envelopes came with the window in the wrong place. The printer is redoing them at no charge. The bad ones are in the supply closet for anyone who wants them."}
  - {from: president, subject: "Forty years at the counter", body: "Our senior parts man at Ord has reached forty years with us. He has forbidden a party, so there will be cake with no explanation."}
  - {from: general_manager, subject: "Lexington roof", body: "The roofers have finished over the Lexington parts room. The buckets have been retired with thanks."}
  - {from: cfo, subject: "Bank visit", body: "Our loan officer toured Holdrege and York and went away content. She remarked on how tidy the deal jackets were, which I pass along to those responsible."}
  - {from: treasury_manager, subject: "Deposit stamps", body: "Each store now has a self-inking endorsement stamp. The old pads were drying out and the bank had begun to comment.", filed: Office}
  - {from: parts_director, subject: "Employee price on batteries", body: "We bought batteries by the truckload and there are plenty in pickup sizes. Staff price is cost. The counter will want your old one."}
  - {from: service_director, subject: "Safety glasses past the yellow line", body: "There is now a rack of visitor glasses at the shop door. Office folks coming down for a signature are visitors too."}
  - {from: rental_manager, subject: "Weekend rate for staff", body: "Anyone with a stump or a trench at home gets the one-day rate for a whole weekend, as long as no customer wants the machine. You still sign a contract."}
  - {from: warranty_admin, subject: "Halvard portal outage", body: "The Halvard claim portal was down most of yesterday. Everything I had queued has since gone through, so nothing was lost.", filed: Office}
  - {from: credit_manager, subject: "Notes from the credit roundtable", body: "The other dealers report what we see: cattle people current, row-crop people stretching a little, contractors all over the map. Lunch was better than last year."}
  - {from: sales_manager, subject: "Ride and drive", body: "We had sixty customers at the field demonstration and only one got stuck. Thanks to the office for running the sign-in table."}
  - {from: inventory_manager, subject: "New stock tags", body: "The paper tags kept blowing off, so units now get a yellow sticker inside the cab door or on the left side of the tongue."}
  - {from: assistant_controller, subject: "Shared drive move is finished", body: "The drive is on the new server. Folder names are just as they were, and it no longer takes a minute to open a workbook.", filed: Office}
  - {from: controller, subject: "A good catch", body: "One of you noticed that we had been paying for a phone line at a building we sold. That is the kind of nosiness I hope for."}
  - {from: Prairie Dealers Association, subject: "Cost of doing business survey results", body: "This year's survey shows technician wages up again and used inventory turning a little slower. Member dealers will receive the bound report by mail.", filed: Newsletters}
  - {from: Prairie Dealers Association, subject: "Statehouse update", body: "The bill on implement widths on county roads remains in committee. We testified and will report when it moves.", filed: Newsletters}
  - {from: Halvard Tractor Works, subject: "Depot hours", body: "Our Kansas City parts depot has added a second evening shift. Emergency orders now ship the same night more often than not."}
  - {from: Stroud Construction Machinery, subject: "Paint change", body: "Machines built from this quarter carry a slightly darker gray on the undercarriage. Touch-up paint in both shades remains available.", filed: Newsletters}
  - {from: Kessling Implement, subject: "Dealer meeting photos", body: "Photos from the dealer meeting are on the portal. Your group appears in several, mostly near the buffet."}
  - {from: Platte Valley State Bank, subject: "Lobby remodeling", body: "Our Holdrege lobby is being recarpeted. The commercial lane and the night depository are open as usual.", filed: Bank}
  - {from: Meridale Ag Finance, subject: "Our outlook for farm income", body: "Our economist expects a steady year with firm land values and cautious machinery buying. This newsletter is for information and alters no terms.", filed: Lenders}
  - {from: Tri-River Commercial Credit, subject: "We have moved upstairs", body: "Dealer services is now on the fourth floor of the same building. Our addresses, phone numbers and bank details are unchanged.", filed: Lenders}
  - {from: Cardwell Merchant Services, subject: "Security questionnaire accepted", body: "Your annual card security questionnaire has been reviewed and accepted. Nothing further is required this year.", filed: Cards}
  - {from: Furrow Software, subject: "Release notes", body: "The overnight update fixes the report that printed a blank last page and speeds up serial number search. No settings were changed."}
  - {from: Goldenrod Mutual Insurance, subject: "Loss control visit", body: "Our engineer found the Holdrege shop in good order and was pleased to see the oily rag cans in use. There are no open recommendations."}
  - {from: Holdrege Chamber, subject: "Thank you for the wagon", body: "The parade committee thanks Brackett Equipment for the loan of a tractor and hay wagon. Both were returned with most of the crepe paper removed."}
  - {from: Tri-County Uniform, subject: "Route day", body: "Your driver now calls on Wednesdays. Mats and shop towels are exchanged at the same stop."}
  - {from: Lamb Hruska CPAs, subject: "A new face on your engagement", body: "A new senior joins your audit team this year. She grew up on a farm near Ord and will not need to be told what a corn head is."}
  - {from: Central Plains Tech, subject: "Diesel program scholarship", body: "Your scholarship went to a second-year diesel student from Custer County. His thank-you note is in the mail, and we apologize for the thumbprint."}
  - {from: office_manager, subject: "Refrigerator", body: "The upstairs refrigerator has been cleaned out. Whoever owned the blue dish may find it on the drying rack, and I have no questions."}
documents:
  - path: Office/Shuttle_Schedule.pdf
    title: Parts Shuttle Schedule
    body: |
      The van leaves Holdrege each weekday morning and carries parts, office mail and nothing alive.

      | Stop | Arrives | Leaves |
      |---|---|---|
      | Lexington | 7:15 | 7:30 |
      | Broken Bow | 8:25 | 8:45 |
      | Ord | 9:45 | 10:05 |
      | York | 12:00 | 12:40 |
  - {path: Office/Storm_Shelters.pdf, title: Where to Go in a Tornado Warning, body: "At Holdrege the shelter is the records vault under the stairs. York and Lexington use the inside restrooms, and Ord and Broken Bow use the tool room. Take customers with you. Nobody goes outside to look or to move machinery."}
  - {path: Office/Company_History.docx, title: A Short History of the Company, body: "The business began as a blacksmith and pump shop and took on its first tractor contract when the owner accepted three unsold machines in settlement of a debt. Ord was the second store. The construction line came with York, along with a lender, a rental yard and a cat."}
  - {path: Office/Safety_Committee_Minutes.docx, title: Safety Committee Minutes, body: "All five stores were represented. There were no lost-time injuries in the quarter. A near miss with a raised loader at York was discussed, and lock bars now hang at every bay. The eyewash station at Ord has been moved out from behind the tires. Chaired by {{ people.service_director.name }}."}
  - {path: Rentals/Renter_Handout.pdf, title: Before You Dig, body: "Call 811 and wait for the flags. Check oil and coolant each morning, grease the pins, and keep the tracks out of wire. If a warning light comes on, shut the machine off and phone the store. We would much sooner drive out than rebuild an engine."}
  - {path: Service/Oil_Sampling_Guide.pdf, title: Taking an Oil Sample, body: "Draw the sample warm, from the middle of the stream, into a clean bottle. Write the serial, the compartment and the meter hours on the label before your hands are oily. One sample says little, and it is the trend over several that finds a failing bearing."}
  - {path: Parts/Packing_Tips.docx, title: Packing Web Orders, body: "Anything cast iron goes in a double-wall box with no room to slide. Cap hydraulic ports. Tape a sleeve over splines and sickle sections. If you can't drop the box from waist height with an easy mind, pack it again, because somebody is going to."}
  - {path: Sales/Trade_Walkaround.pdf, title: Looking Over a Trade, body: "Start it cold. Read the hour meter and compare it with the wear on the pedals. Measure tread, pull the dipsticks, look for fresh paint and ask why it is there. Photograph the serial plate and all four corners before talking about money."}
  - {path: Office/Phone_Manners.docx, title: Answering the Phone, body: "Give the store and your own name. Find out whether the machine is down before anything else. Don't transfer a caller twice; take the number and carry it over yourself. Many callers are in a cab, so speak up."}
workbooks:
  - path: Office/Store_Directory.xlsx
    columns: [Store, Phone, Service Bays, Field Trucks, Lines]
    rows:
      - [Holdrege, 555-0140, 12, 4, Farm and construction]
      - [York, 555-0151, 9, 3, Farm and construction]
      - [Ord, 555-0162, 3, 1, Farm]
      - [Broken Bow, 555-0173, 5, 2, Farm and hay]
      - [Lexington, 555-0184, 6, 2, Farm and feedlot]
  - path: Rentals/Rate_Card.xlsx
    columns: [Machine, Day, Week, Four Weeks]
    rows:
      - [Skid steer, 260, 880, 2500]
      - [Track loader, 340, 1150, 3300]
      - [Mini excavator, 310, 1050, 2950]
      - [Backhoe, 420, 1400, 3900]
      - [Telehandler, 480, 1600, 4400]
      - [Post driver, 95, 320, 900]
  - path: Office/Company_Trucks.xlsx
    columns: [Truck, Store, Body, Odometer]
    rows:
      - [T-04, Holdrege, Semi with detachable lowboy, 412300]
      - [T-09, Holdrege, Service body with crane, 138750]
      - [T-12, York, Rollback, 201480]
      - [T-15, Broken Bow, Service body, 96220]
      - [T-17, Holdrege, Shuttle van, 244910]
events:
  - {title: Department heads' coffee, attendees: [general_manager, parts_director, service_director, sales_manager], minutes: 45}
  - {title: Thirteen-week cash forecast, attendees: [cfo, treasury_manager, controller], minutes: 60}
  - {title: Used equipment lot walk, attendees: [sales_manager, inventory_manager], minutes: 90, description: Start at the back fence this time.}
  - {title: Office huddle, attendees: [controller, assistant_controller, office_manager, staff_accountant, floorplan_clerk, refund_clerk]}
  - {title: Warranty scorecard call with Halvard, attendees: [warranty_admin, service_director]}
  - {title: Rental fleet replacement plan, attendees: [rental_manager, cfo], minutes: 60}
  - {title: Health plan broker, attendees: [president, cfo, office_manager], minutes: 60}
  - {title: Reading a farm balance sheet, attendees: [credit_manager, credit_clerk], minutes: 45, description: Training with last year's examples.}
  - {title: Web catalog photo session, attendees: [parts_director], minutes: 120}
  - {title: Fire extinguisher inspection, attendees: [office_manager], description: The vault key is needed.}
issues:
  - {project: ACCT, summary: Retire the old petty cash account at Ord, description: The tin was closed out and the balance banked., reporter: controller, assignee: assistant_controller}
  - {project: ACCT, summary: Personal property tax schedules, description: One schedule for each county. Custer is still to do., reporter: controller, assignee: assistant_controller, status: In Progress}
  - {project: TRSY, summary: Update bank signature cards, description: A retired store manager was still listed., reporter: cfo, assignee: treasury_manager}
  - {project: PAY, summary: Collect W-9 from the sign painter, description: He brought it by with the invoice for the York windows., reporter: assistant_controller, assignee: office_manager}
  - {project: RISK, summary: Cracked windshield on the shuttle van, description: Rock off a gravel truck north of Lexington. Glass replaced., reporter: parts_director, assignee: office_manager}
  - {project: WARR, summary: Labor rate increase request to Stroud, description: They want ten recent customer invoices as proof of our door rate., reporter: service_director, assignee: warranty_admin, status: In Progress}
  - {project: SUPP, summary: Pallet of twine arrived wet, description: The carrier paid for six balls., reporter: parts_director, assignee: parts_director}
  - {project: ACCT, summary: Show rental utilization on the store statements, description: Trying it on York's first., reporter: rental_manager, assignee: controller, status: In Review}
