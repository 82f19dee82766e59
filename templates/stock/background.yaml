# The everyday traffic of a stock scenario's office, for a base with no background.yaml. None of it asks for anything.
format: 1
slack:
  - channel: general
    threaded: true
    messages:
      - desk_facilities: The east stairwell is being painted this week. It is the same color, only wetter.
      - desk_support: Confirmed by my left sleeve.
  - channel: general
    messages:
      - desk_support: The second-floor printer has its new rollers. It now takes one sheet at a time, as advertised.
      - desk_lead: I had grown used to getting page four for free.
  - channel: general
    threaded: true
    messages:
      - desk_director: Thank you to everyone who came to the open house. We had ninety visitors and chairs for sixty.
      - desk_facilities: Fifty-eight now. Two left with the caterer.
      - desk_manager: They were the good ones, too.
  - channel: general
    messages:
      - desk_facilities: A green umbrella and one cycling glove are at reception. They did not arrive together.
  - channel: general
    threaded: true
    messages:
      - desk_manager: The lunchtime walking group has reached the river for the first time.
      - desk_lead: And came back?
      - desk_manager: Most of us.
  - channel: general
    messages:
      - desk_support: Guest wifi was down for ten minutes this morning. A cleaner needed the socket.
  - channel: review-desk
    threaded: true
    messages:
      - desk_lead: Intake has switched to the new scanner, so the forms are finally the right way up.
      - desk_clerk: My neck thanks them.
  - channel: review-desk
    messages:
      - desk_manager: Last quarter's sample of closed items came back clean. Nicely done, both of you.
      - desk_lead: Good to hear. I'll stop holding my breath.
  - channel: review-desk
    threaded: true
    messages:
      - desk_clerk: Where do the case names come from? I had a run of them that sounded like villages.
      - desk_lead: Intake takes them from an old gazetteer. They are easier to say on the phone than numbers.
  - channel: review-desk
    messages:
      - desk_facilities: The cabinet behind the desk has a new lock. The old key now opens nothing at all.
  - channel: review-sign-off
    messages:
      - desk_lead: I have unpinned last year's welcome note, since half the people in it have changed floors.
mail:
  - {from: desk_facilities, subject: Window cleaning, body: "The outside windows were done on both sides of the building. The face at the third floor was meant to be there."}
  - {from: desk_support, subject: Laptop updates finished, body: "Your laptop took its update overnight. There is nothing for you to do.", filed: Reference}
  - {from: desk_lead, subject: Thanks for covering, body: "Thanks for minding the desk while I was at the dentist. No fillings, and no backlog either."}
  - {from: desk_manager, subject: Notes from the team meeting, body: "We agreed that the meeting can be half as long. It took the full hour to agree."}
  - {from: desk_director, subject: Open house photographs, body: "The photographs are up in the lobby. Everyone who blinked has been hung near the plant."}
  - {from: Tallow Lane Bakery, subject: Our new hours, body: "We now open at seven on weekdays. The rye is back on Thursdays."}
  - {from: Office Practice Monthly, subject: This month's issue, body: "Inside: what a tidy register says about you, and a long look at the stapler.", filed: Newsletters}
  - {from: Civic Transit, subject: Stop moved on Mill Street, body: "The northbound stop has moved fifty yards while the pavement is relaid."}
documents:
  - path: Office/Kitchen Notice.docx
    title: The kitchen
    body: The dishwasher runs each evening. The top shelf of the refrigerator is shared, and the rest is an honor system.
  - path: Office/Finding Your Way.pdf
    title: Finding your way
    body: Reception and the mail room are on the ground floor. Intake and the Review Desk share the second, by the atrium.
  - path: Office/Team Meeting Notes.docx
    title: Team meeting notes
    body: The new scanner is in. The spring lunch will be at the usual place. Nobody owned up to the fern, so it stays.
workbooks:
  - path: Office/Meeting Rooms.xlsx
    columns: [Room, Floor, Seats, Screen]
    rows: [[Heron, 1, 4, "No"], [Plover, 2, 8, "Yes"], [Curlew, 2, 14, "Yes"], [Wren, 3, 2, "No"]]
events:
  - {title: Review Desk catch-up, attendees: [desk_clerk, desk_lead]}
  - {title: Operations team meeting, attendees: [desk_clerk, desk_lead, desk_manager], minutes: 60}
  - {title: Fire warden walk-round, attendees: [desk_facilities, desk_support]}
  - {title: Open house debrief, attendees: [desk_director, desk_manager, desk_facilities], minutes: 45}
issues:
  - {project: FAC, summary: Blind stuck in Plover, description: It stops at eye height., reporter: desk_lead, assignee: desk_facilities}
  - {project: FAC, summary: Replace scanner at intake, description: The old one feeds crooked., reporter: desk_manager, assignee: desk_support}
  - {project: FAC, summary: Bicycle rack is loose, description: Two bolts are missing., reporter: desk_support, assignee: desk_facilities, status: In Progress}
