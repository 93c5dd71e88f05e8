from rules.models.edition import Edition
from rules.models.policy_edition import PolicyEdition

__all__ = ["Edition", "PolicyEdition"]
