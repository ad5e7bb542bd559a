"""From predictions to a plan: alerts, due dates and spares."""
