"""The OpenAPI schema, and the page that shows it."""

from django.views.generic import TemplateView
from drf_spectacular import renderers
from drf_spectacular.views import SpectacularAPIView

from foundation.requests.policy import ordinary

# JSON comes first because a YAML reader understands it too.
schema = ordinary(
    SpectacularAPIView.as_view(
        renderer_classes=[
            renderers.OpenApiJsonRenderer2,
            renderers.OpenApiJsonRenderer,
            renderers.OpenApiYamlRenderer,
            renderers.OpenApiYamlRenderer2,
        ]
    )
)
# drf-spectacular's own page has inline styles, which the content security policy forbids.
page = ordinary(TemplateView.as_view(template_name="site/api.html"))
