"""What maintenance systems and people call the columns of a record file. The likeliest title comes first."""

RECORD_TITLES = {
    "tail": "reg, a/c reg, ac reg, aircraft reg, aircraft registration, reg no, aircraft, a/c, ac, tail #",
    "position": "pos, posn, position code, position no, install position, engine position, eng pos",
    "serial": "serial number, serial no, s/n, esn, serial nr, serial #, sn, ser no, engine serial number",
    "part_number": "part no, p/n, part nr, part #, pn, mpn",
    "ata_chapter": "ata, chapter, ata code, ata no, ata ch",
    "installed_at": (
        "installed, date installed, install date, installation date, installed on, installed date, "
        "date of installation, inst date, on date, date on, on wing date, fitted, fitted at, fitted on, "
        "date fitted, fitted date, fit date, fitment date"
    ),
    "removed_at": (
        "removed, date removed, removal date, removed on, removed date, date of removal, remove date, "
        "rem date, off date, date off, off wing date"
    ),
    "removal_reason": (
        "reason for removal, reason removed, rem reason, off reason, removal cause, removal type, "
        "removal code, reason, reason code, cause"
    ),
    "state": "condition, finding, state found",
    "from_time": "from, from date, date from, valid from, start, start date, start time",
    "to_time": "to, to date, date to, valid to, until, end, end date, end time",
    "done_at": (
        "done, date done, done on, completed, date completed, completion date, completed on, performed, "
        "date performed, performed on, accomplished, date accomplished, wash date, maintenance date, "
        "work date, action date, event date, date, date/time, datetime, timestamp"
    ),
    "action": (
        "maintenance action, action type, maintenance type, work type, type of work, event type, "
        "action taken, work done, work performed, task, work, event, maintenance, activity, type"
    ),
    "note": "notes, remarks, remark, comments, comment, description, details",
    "month": "period, year month, year/month",
    "date": "day, flight date, date flown",
    "hours": "flight hours, flying hours, hours flown, fh, hrs, flt hrs",
    "cycles": "flight cycles, cycles flown, fc, cyc, landings, flights",
    "hours_per_day": (
        "hours/day, hours (per day), hours (daily), daily hours, flight hours per day, fh/day, fh per day, "
        "hrs/day, daily fh, daily utilisation, daily utilization"
    ),
    "cycles_per_day": (
        "cycles/day, cycles (per day), cycles (daily), daily cycles, flight cycles per day, fc/day, "
        "fc per day, cyc/day, daily fc, flights per day"
    ),
    "starts_at": "start, start date, start time, planned start, input date, visit date, planned date, date",
    "visit": "check, check type, visit type, event, work package, type",
    "station": "base, location, airport",
    "quantity": "qty, qty on hand, quantity on hand, on hand, qoh, in stock, serviceable, available, stock",
    "location": "store, warehouse, station, base",
}
