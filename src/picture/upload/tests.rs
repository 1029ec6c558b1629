use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::{Frame, GenericImageView, GrayImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Red on the left and blue on the right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] })
    })
}

fn noise() -> RgbaImage {
    let mut image = RgbaImage::new(192, 192);
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut image);
    image
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [name, &u32::try_from(data.len()).unwrap().to_le_bytes(), data].concat()
}

/// A WebP file with a canvas of one pixel.
fn webp_with(chunks: &[u8]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WEBP", &chunk(b"VP8X", &[0; 10])[..], chunks].concat())
}

async fn stored(file: Vec<u8>) -> DynamicImage {
    image::load_from_memory(portrait(file).await.unwrap().bytes()).unwrap()
}

fn is_red(pixel: Rgba<u8>) -> bool {
    pixel[0] > 200 && pixel[2] < 50
}

#[tokio::test]
async fn each_format_is_known_by_its_content_and_shrunk_in_proportion() {
    for format in FORMATS {
        let image = stored(file(flag(384, 64), format)).await;

        assert_eq!(image.dimensions(), (192, 32), "{format:?}");
        assert!(is_red(image.get_pixel(9, 9)) && !is_red(image.get_pixel(180, 9)), "{format:?}");
    }
}

#[tokio::test]
async fn the_smallest_and_thinnest_images_keep_a_pixel() {
    assert_eq!(stored(file(flag(1, 1), ImageFormat::Png)).await.dimensions(), (1, 1));
    assert_eq!(stored(file(flag(9000, 1), ImageFormat::Png)).await.dimensions(), (192, 1));
}

#[tokio::test]
async fn a_twelve_megapixel_photo_is_admitted() {
    let photo = file(GrayImage::new(4032, 3024), ImageFormat::Png);

    assert_eq!(stored(photo).await.dimensions(), (192, 144));
}

#[tokio::test]
async fn a_photo_taken_sideways_is_turned_upright() {
    let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&flag(64, 32)).unwrap();

    let image = stored(photo).await;

    assert_eq!(image.dimensions(), (32, 64));
    assert!(is_red(image.get_pixel(28, 4)) && !is_red(image.get_pixel(4, 60)));
}

#[tokio::test]
async fn an_animation_gives_its_first_frame() {
    let frames = [[255, 0, 0, 255], [0, 0, 255, 255]]
        .map(|colour| Frame::new(RgbaImage::from_pixel(8, 8, Rgba(colour))));
    let mut gif = Vec::new();
    GifEncoder::new(&mut gif).encode_frames(frames).unwrap();

    assert!(is_red(stored(gif).await.get_pixel(4, 4)));
}

#[tokio::test]
async fn transparency_is_kept() {
    let half = RgbaImage::from_fn(400, 8, |x, _| Rgba([9, 9, 9, if x < 200 { 0 } else { 255 }]));

    let image = stored(file(half, ImageFormat::WebP)).await;

    assert_eq!((image.get_pixel(9, 1)[3], image.get_pixel(180, 1)[3]), (0, 255));
}

#[tokio::test]
async fn even_noise_is_stored_within_the_limit() {
    let portrait = portrait(file(noise(), ImageFormat::Png)).await.unwrap();

    assert!(portrait.bytes().len() <= MAX_PORTRAIT_BYTES);
}

#[tokio::test]
async fn a_portrait_imported_again_is_unchanged() {
    for upload in [file(flag(300, 200), ImageFormat::Jpeg), file(noise(), ImageFormat::Png)] {
        let exported = portrait(upload).await.unwrap();

        assert_eq!(portrait(exported.bytes().to_vec()).await, Ok(exported));
    }
}

#[tokio::test]
async fn other_kinds_of_file_are_refused() {
    for other in [&b""[..], b"hello", b"<svg/>", b"BM a bitmap", b"%PDF-1.7"] {
        assert_eq!(portrait(other.to_vec()).await, Err(BadImage::UnknownFormat));
    }
}

#[tokio::test]
async fn a_file_cut_short_is_refused() {
    for format in FORMATS {
        let mut cut = file(flag(64, 64), format);
        cut.truncate(40);

        assert_eq!(portrait(cut).await, Err(BadImage::Damaged), "{format:?}");
    }
}

#[tokio::test]
async fn a_file_past_the_limit_is_refused_with_its_size() {
    let (bytes, max_bytes) = (MAX_UPLOAD_BYTES + 1, MAX_UPLOAD_BYTES);

    assert_eq!(portrait(vec![0; bytes]).await, Err(BadImage::TooManyBytes { bytes, max_bytes }));
}

#[tokio::test]
async fn a_small_file_of_too_many_pixels_is_refused_with_its_size() {
    let mut gif = file(flag(2, 2), ImageFormat::Gif);
    gif[6..10].fill(0xff);

    let refusal = BadImage::TooManyPixels { width: 65535, height: 65535, max_pixels: MAX_PIXELS };
    assert_eq!(portrait(gif).await, Err(refusal));
}

#[tokio::test]
async fn deep_colour_counts_against_the_memory_limit() {
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::NoFilter)
        .write_image(&vec![0; 2600 * 2600 * 8], 2600, 2600, image::ExtendedColorType::Rgba16)
        .unwrap();

    assert_eq!(portrait(png).await, Err(BadImage::TooMuchMemory { max_bytes: MAX_DECODED_BYTES }));
}

#[tokio::test]
async fn a_huge_webp_frame_cannot_hide_behind_a_small_canvas() {
    let still = chunk(b"VP8 ", &[0, 0, 0, 0x9d, 0x01, 0x2a, 0xff, 0x3f, 0xff, 0x3f]);
    let animated = chunk(b"ANMF", &[&[0; 16], &still[..]].concat());

    let refusal = BadImage::TooManyPixels { width: 16383, height: 16383, max_pixels: MAX_PIXELS };
    assert_eq!(portrait(webp_with(&still)).await, Err(refusal));
    assert_eq!(portrait(webp_with(&animated)).await, Err(refusal));
}

#[test]
fn a_webp_chunk_longer_than_its_file_never_reaches_the_decoder() {
    assert_eq!(webp::checked(&webp_with(b"EXIF\xf0\xff\xff\xff")), Err(BadImage::Damaged));
}
