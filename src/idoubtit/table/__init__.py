"""The table: one for every way to play, with no I/O and no clock of its own.

A `Table` is the sum of its log. Nothing else changes it, so it is the same after a reload, a
restart, or in another process. Whoever runs one goes round this loop:

    facts = judge(table, member, link, command)  # or due(table, now), when next_alarm comes
    entry = Entry(now, facts)                    # store it before going on
    table.apply(entry)
    screen.update(table, member, now)            # for each connection
"""
