from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save
from django.utils.module_loading import import_string


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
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
