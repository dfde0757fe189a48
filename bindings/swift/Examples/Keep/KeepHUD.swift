// The bars, a line of news and the cards of an offer. As a child of the camera, it stays on the screen.

import SpriteKit
import StockadeSpriteKit

final class KeepHUD: SKNode {
  private let health = SKSpriteNode(color: .red, size: CGSize(width: 300, height: 10))
  private let experience = SKSpriteNode(color: .cyan, size: CGSize(width: 300, height: 5))
  private let news = KeepHUD.label()
  private let cards = SKNode()
  private let cardSize = CGSize(width: 170, height: 110)

  override init() {
    super.init()
    zPosition = 100
    for (bar, y) in [(health, CGFloat(208)), (experience, 196)] {
      let back = SKSpriteNode(
        color: .black, size: CGSize(width: bar.size.width + 4, height: bar.size.height + 4))
      back.position = CGPoint(x: 0, y: y)
      bar.position = CGPoint(x: -bar.size.width / 2, y: 0)
      bar.anchorPoint = CGPoint(x: 0, y: 0.5)
      bar.zPosition = 1
      back.addChild(bar)
      addChild(back)
    }
    news.position = CGPoint(x: 0, y: -200)
    addChild(news)
    addChild(cards)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ knight: ActorState, _ progress: ActorExperience) {
    health.xScale = CGFloat(max(knight.hp / knight.maxHP, 0.001))
    experience.xScale = CGFloat(max(progress.experience / progress.needed, 0.001))
  }

  func announce(_ text: String?) { news.text = text }

  /// Shows a card for each title, in place of any that were there.
  func offer(_ titles: [String]) {
    cards.removeAllChildren()
    for (index, title) in titles.enumerated() {
      let card = SKSpriteNode(color: SKColor(red: 0.15, green: 0.15, blue: 0.35, alpha: 1), size: cardSize)
      card.position.x = (CGFloat(index) - CGFloat(titles.count - 1) / 2) * (cardSize.width + 20)
      card.addChild(KeepHUD.label(title))
      cards.addChild(card)
    }
  }

  func card(at point: CGPoint) -> Int? {
    cards.children.firstIndex {
      abs(point.x - $0.position.x) < cardSize.width / 2 && abs(point.y) < cardSize.height / 2
    }
  }

  private static func label(_ text: String? = nil) -> SKLabelNode {
    let label = SKLabelNode(fontNamed: "Helvetica-Bold")
    label.text = text
    label.fontSize = 20
    label.verticalAlignmentMode = .center
    label.zPosition = 1
    return label
  }
}
