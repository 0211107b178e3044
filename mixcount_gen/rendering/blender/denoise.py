"""Denoising an image that is put together from several renders, with the compositor's Open Image Denoise."""

from mixcount_gen.core.arrays import Array
from mixcount_gen.rendering.blender.nodes import new_image
from mixcount_gen.rendering.blender.passes import render_passes, stacked
from mixcount_gen.rendering.blender.runtime import kept_scene, load_blender


def denoised(radiance: Array, albedo: Array, normals: Array, quality: str, prefilter: str) -> Array:
    """Return the radiance, denoised. Each array is (H, W, 3). `quality` and `prefilter` are named as in Cycles."""
    tree = load_blender().data.node_groups.new("denoise", "CompositorNodeTree")
    tree.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
    denoiser = tree.nodes.new("CompositorNodeDenoise")
    denoiser.inputs["Quality"].default_value = quality.title()
    denoiser.inputs["Prefilter"].default_value = prefilter.title()
    for name, pixels in {"Image": radiance, "Albedo": albedo, "Normal": normals}.items():
        source = tree.nodes.new("CompositorNodeImage")
        source.image = new_image(pixels)
        tree.links.new(source.outputs[0], denoiser.inputs[name])
    tree.links.new(denoiser.outputs[0], tree.nodes.new("NodeGroupOutput").inputs[0])
    stage = kept_scene("denoise")
    stage.compositing_node_group = tree
    stage.render.compositor_device = stage.render.compositor_denoise_device = "CPU"
    stage.render.resolution_y, stage.render.resolution_x = radiance.shape[:2]
    return stacked(render_passes(stage, "Composite"), "Combined", "RGB")
