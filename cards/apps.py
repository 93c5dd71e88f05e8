from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save
from django.utils.module_loading import import_string


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        import_string("cards.catalogue.live.editions_staged").connect(_prepare_index)
        # However a ban is entered or removed, every worker must hear of it.
        receiver = import_string("cards.catalogue.rulebook.bans_changed")
        for model in (
            "AnnouncedBan",
            "AnnouncedRotation",
            "BanConfirmation",
            "HallOfFameEntry",
            "ObservedChange",
        ):
            for signal in (post_save, post_delete):
                signal.connect(receiver, sender=self.get_model(model))


def _prepare_index(**signal: Any) -> None:
    # The search needs numpy, which would slow the start of every command.
    import_string("cards.search.stored.prepare_index")(**signal)
