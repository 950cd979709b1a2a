// Min stack. What lies under an item cannot change while it is there, so each item stores the
// index of the weakest item at or below it. On a tie, the item nearer to the top wins.
// O(1) amortised time for each call; O(n) space.

package main

// A garment's rating, and how many garments lie on top of it.
type Garment struct {
	Rating int
	Above  int
}

type Pile struct {
	ratings   []int
	weakestAt []int
}

func NewPile() *Pile {
	return &Pile{}
}

func (p *Pile) Put(rating int) {
	index := len(p.ratings)
	if index > 0 && p.ratings[p.weakestAt[index-1]] < rating {
		index = p.weakestAt[index-1]
	}
	p.ratings = append(p.ratings, rating)
	p.weakestAt = append(p.weakestAt, index)
}

func (p *Pile) Take() *int {
	if len(p.ratings) == 0 {
		return nil
	}
	top := len(p.ratings) - 1
	rating := p.ratings[top]
	p.ratings = p.ratings[:top]
	p.weakestAt = p.weakestAt[:top]
	return &rating
}

func (p *Pile) Weakest() *Garment {
	if len(p.ratings) == 0 {
		return nil
	}
	top := len(p.ratings) - 1
	index := p.weakestAt[top]
	return &Garment{Rating: p.ratings[index], Above: top - index}
}
