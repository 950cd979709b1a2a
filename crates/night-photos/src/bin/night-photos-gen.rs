//! Targets that need three photos, and targets of which just one value cannot be had.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No photo is too bright, and many have two of the values. None has the third.
    Missing,
    /// Each value is in one safe photo, and two of those are the first and the last.
    Spread,
    /// Like `Spread`, but the photo with one of the values is too bright in this part.
    TooBright(usize),
    /// Like `Spread`, with the greatest target.
    Brightest,
    /// Every value is within 1 of the target's.
    Near,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Missing,
        Spread,
        TooBright(0),
        Near,
        TooBright(1),
        Brightest,
        TooBright(2),
        Random,
    ]);
    let count = gen.length(1, 8, 50_000);
    let top: u32 = gen.scale(3, 9, 1_000);
    let target = [(); 3].map(|()| match shape {
        Brightest => top,
        Random => gen.int(1..=top),
        _ => gen.int(2..=top - 1),
    });
    let part = gen.int(0..=2usize);

    let mut photos = Vec::new();
    for _ in 0..count {
        let mut photo = target.map(|value| match shape {
            Near => gen.int(value - 1..=value + 1),
            Random => gen.int(1..=top),
            _ => gen.int(1..=value - 1),
        });
        let other = (part + gen.int(1..=2)) % 3;
        match shape {
            Missing => photo[other] = target[other],
            Spread | TooBright(_) if gen.chance(0.3) => {
                photo[other] = gen.int(target[other] + 1..=top)
            }
            _ => {}
        }
        photos.push(photo);
    }
    if let Spread | TooBright(_) | Brightest = shape {
        let mut places = [0, count / 2, count - 1];
        gen.shuffle(&mut places);
        for place in places {
            photos[place] = target.map(|value| gen.int(1..=value - 1));
        }
        for (part, place) in places.into_iter().enumerate() {
            photos[place][part] = target[part];
        }
        if let TooBright(part) = shape {
            photos[places[(part + gen.int(1..=2)) % 3]][part] = target[part] + 1;
        }
    }
    gen.line([count]);
    photos.into_iter().for_each(|photo| gen.line(photo));
    gen.line(target);
}

fn main() {
    testgen::run(generate);
}
