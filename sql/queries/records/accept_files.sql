UPDATE file SET status = 'superseded', reason = 'a later file has its name'
WHERE feed = %(feed)s AND status = 'accepted'
  AND path IN (SELECT path FROM file WHERE feed = %(feed)s AND status = 'pending');
UPDATE file SET status = 'accepted', was_accepted = true WHERE feed = %(feed)s AND status = 'pending'
