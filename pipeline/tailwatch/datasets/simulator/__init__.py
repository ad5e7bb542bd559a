"""A simulated fleet: a module per system, each with `deliver(fleet, nights, delivery)`."""
