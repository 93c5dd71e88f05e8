"""Strings of Django's and DRF's that a language may reword, listed for `makemessages` to find.

Their Portuguese is European and their German formal. Where `django.po` leaves one of these empty,
their own translation stands.
"""

from django.utils.translation import gettext_noop, ngettext_lazy, pgettext_lazy

gettext_noop(
    "%(datetime)s couldn’t be interpreted in time zone %(current_timezone)s; it may be "
    "ambiguous or it may not exist."
)
gettext_noop("Ensure this value is greater than or equal to %(limit_value)s.")
gettext_noop("Ensure this value is less than or equal to %(limit_value)s.")
gettext_noop("Enter a list of values.")
gettext_noop("Enter a number.")
gettext_noop("Enter a valid date.")
gettext_noop("Enter a valid date/time.")
gettext_noop("Enter a valid email address.")
gettext_noop("Enter a valid time.")
gettext_noop("Enter a valid value.")
gettext_noop("Enter a whole number.")
gettext_noop("No file was submitted.")
gettext_noop("No file was submitted. Check the encoding type on the form.")
gettext_noop("The submitted file is empty.")
gettext_noop("Select a valid choice. %(value)s is not one of the available choices.")
gettext_noop("Select a valid choice. That choice is not one of the available choices.")
gettext_noop("A user with that username already exists.")
gettext_noop("Email")
gettext_noop(
    "Enter a valid username. This value may contain only letters, numbers, and @/./+/-/_ "
    "characters."
)
gettext_noop("New password")
gettext_noop("Password")
gettext_noop("The password is too similar to the %(verbose_name)s.")
gettext_noop("The two password fields didn’t match.")
gettext_noop("This account is inactive.")
gettext_noop("This password is entirely numeric.")
gettext_noop("This password is too common.")
gettext_noop("email address")
gettext_noop("username")
gettext_noop("user")
gettext_noop("users")
gettext_noop('"{input}" is not a valid choice.')
gettext_noop("Datetime value out of range.")
gettext_noop("Ensure this field has at least {min_length} elements.")
gettext_noop("Ensure this field has no more than {max_length} elements.")
gettext_noop("Ensure this value is greater than or equal to {min_value}.")
gettext_noop("Expected available in {wait} second.")
gettext_noop("Expected available in {wait} seconds.")
gettext_noop("Must be a valid boolean.")
gettext_noop("Not a valid string.")
gettext_noop("Request was throttled.")
gettext_noop("You do not have permission to perform this action.")
ngettext_lazy(
    "Ensure this filename has at most %(max)d character (it has %(length)d).",
    "Ensure this filename has at most %(max)d characters (it has %(length)d).",
)
ngettext_lazy(
    "Ensure this value has at least %(limit_value)d character (it has %(show_value)d).",
    "Ensure this value has at least %(limit_value)d characters (it has %(show_value)d).",
)
ngettext_lazy(
    "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
    "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
)
ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)
gettext_noop("January")
pgettext_lazy("alt. month", "January")
gettext_noop("February")
pgettext_lazy("alt. month", "February")
gettext_noop("March")
pgettext_lazy("alt. month", "March")
gettext_noop("April")
pgettext_lazy("alt. month", "April")
gettext_noop("May")
pgettext_lazy("alt. month", "May")
gettext_noop("June")
pgettext_lazy("alt. month", "June")
gettext_noop("July")
pgettext_lazy("alt. month", "July")
gettext_noop("August")
pgettext_lazy("alt. month", "August")
gettext_noop("September")
pgettext_lazy("alt. month", "September")
gettext_noop("October")
pgettext_lazy("alt. month", "October")
gettext_noop("November")
pgettext_lazy("alt. month", "November")
gettext_noop("December")
pgettext_lazy("alt. month", "December")
gettext_noop("Monday")
gettext_noop("Tuesday")
gettext_noop("Wednesday")
gettext_noop("Thursday")
gettext_noop("Friday")
gettext_noop("Saturday")
gettext_noop("Sunday")
