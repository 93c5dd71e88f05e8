"""Enrolment, pairings and standings, as a pairing program shows or exports them."""
