# docs/bases.md explains each key.
format: 1
company: Wrenfield Supply
about: Customer refunds at a garden supplier.
address: 12 Orchard Street, Dayton, OH 45402
mail_domain: wrenfield.example
timezone: America/New_York
handbook: {title: Refunds Handbook, file_name: Refunds Handbook, owner: service_manager}

roles:
  clerk: {title: Refunds Clerk}
  team_lead: {title: Service Team Lead}
  service_manager: {title: Service Manager}
  controller: {title: Controller}
  sales_director: {title: Sales Director}
channels:
  refund-approvals: Approvals for refunds
  refund-holds: Refunds that cannot be paid yet
  service-desk: The service team

clauses:
  refund_limit: {kind: threshold, value: 500 USD, range: [200, 1000], step: 50}
  refund_approvers: {kind: authority, value: [service_manager], from: [service_manager, controller, sales_director]}
  refund_window: {kind: window, value: 30 calendar days, range: [20, 60], step: 5}
  clearance_window: {kind: window, value: 10 calendar days, range: [7, 21]}
  hold_channel: {kind: routing, to: channel, value: refund-holds, from: [refund-holds, service-desk]}
constraints:
  - clearance_window < refund_window
