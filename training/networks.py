"""The two networks. Both take BGR pictures, 0 to 255, shaped (n, 3, height, width)."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE_PX = 8
EMBEDDING_SIZE = 256
BLOCKS, PATCH_HW, GRID_HW = 10, (18, 16), (11, 5)


def _resnet(pretrained: bool) -> tuple[nn.Sequential, list[nn.Sequential]]:
    """ResNet-18's stem, refolded to take BGR from -1 to 1, and its first three layers."""
    net = dict(timm.create_model("resnet18.a1_in1k", pretrained=pretrained).named_children())
    with torch.no_grad():
        spread = torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1) * 2
        net["conv1"].weight.copy_((net["conv1"].weight / spread).flip(1))
    stem = nn.Sequential(net["conv1"], net["bn1"], net["act1"], net["maxpool"])
    return stem, [net[f"layer{n}"] for n in (1, 2, 3)]


def _conv(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class Detector(nn.Module):
    """Four of ResNet-18's blocks and a top-down neck.

    For each 8-pixel cell it gives a score logit and the log distances to a box's four sides.
    """

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        stem, layers = _resnet(pretrained)
        self.stem = stem.requires_grad_(False)
        self.at4 = layers[0][0]
        self.to8 = layers[1][0]
        self.to16 = layers[2]
        self.to32 = nn.Sequential(_conv(256, 96, 3, 2), _conv(96, 96, 3), _conv(96, 96, 3))
        self.side16, self.mix16 = _conv(256, 96, 1), _conv(96, 64, 3)
        self.side8, self.mix8 = _conv(128, 64, 1), nn.Sequential(_conv(64, 64, 3), _conv(64, 48, 3))
        self.head = nn.Conv2d(48, 5, 1)
        nn.init.normal_(self.head.weight, std=0.01)
        self.head.bias = nn.Parameter(torch.tensor([-4.5, 2.7, 3.6, 2.7, 3.6]))

    def forward(self, pictures: Tensor) -> Tensor:
        at8 = self.to8(self.at4(self.stem(pictures / 127.5 - 1)))
        at16 = self.to16(at8)
        top = self.mix16(self.side16(at16) + _doubled(self.to32(at16)))
        features = self.mix8(self.side8(at8) + _doubled(top))
        with torch.autocast("cpu", enabled=False):
            return self.head(features.float())


class Embedder(nn.Module):
    """Ten of ViT-Tiny's blocks over 11x5 overlapping patches of a 128x64 crop.

    The class token and three pooled stripes make the embedding.
    """

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        vit = timm.create_model(
            "vit_tiny_patch16_224.augreg_in21k_ft_in1k",
            pretrained=pretrained,
            patch_size=PATCH_HW,
            img_size=(GRID_HW[0] * PATCH_HW[0], GRID_HW[1] * PATCH_HW[1]),
        )
        self.patches = vit.patch_embed.proj
        self.patches.stride = (11, 12)
        self.patches.weight.data = self.patches.weight.data.flip(1)
        self.token, self.places = vit.cls_token, vit.pos_embed
        self.blocks, self.norm = vit.blocks[:BLOCKS], vit.norm
        for block in self.blocks:
            block.attn.fused_attn = False  # On a CPU, the fused form trains a third slower.
        self.stripes = nn.AvgPool2d(5, 3)
        self.head = nn.Sequential(
            nn.BatchNorm1d(4 * vit.embed_dim),
            nn.Dropout(0.1),
            nn.Linear(4 * vit.embed_dim, EMBEDDING_SIZE, bias=False),
            nn.BatchNorm1d(EMBEDDING_SIZE, affine=False),
        )

    def forward(self, crops: Tensor) -> Tensor:
        patches = self.patches(crops / 127.5 - 1).flatten(2).transpose(1, 2)
        tokens = torch.cat([self.token.expand(crops.shape[0], 1, -1), patches], 1) + self.places
        tokens = self.norm(self.blocks(tokens))
        stripes = self.stripes(tokens[:, 1:].transpose(1, 2).unflatten(2, GRID_HW))
        return self.head(torch.cat([tokens[:, 0], stripes.flatten(1)], 1))
