"""The four queues of the business office at Larkspur Infusion Partners."""
